package dev.threadlint.gate.recording;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedStackTrace;

/**
 * The frames of an event, the innermost first, without those that the JVM hides.
 *
 * @param isTruncated whether the recorder dropped the outermost ones
 */
record Stack(List<Frame> frames, boolean isTruncated) {
  /** That of an event that was recorded without one. */
  static final Stack NONE = new Stack(List.of(), false);

  /** The entry of every virtual thread: a native method that pins nothing. */
  private static final String CONTINUATION = "jdk.internal.vm.Continuation";

  static Stack of(RecordedStackTrace trace) {
    List<Frame> frames = new ArrayList<>();
    for (RecordedFrame frame : trace.getFrames()) {
      if (frame.getMethod() != null && !frame.getMethod().isHidden()) {
        frames.add(Frame.of(frame));
      }
    }
    frames.removeIf(frame -> frame.type().equals(CONTINUATION));
    return new Stack(frames, trace.isTruncated());
  }

  /**
   * The index of the innermost frame that cannot leave its carrier: a class initialiser, or a
   * native method that has called back. It is -1 if there is none, as for a synchronized block.
   *
   * @param monitors whether a synchronized method is one too
   */
  int pinningFrame(boolean monitors) {
    for (int i = 0; i < frames.size(); i++) {
      Frame frame = frames.get(i);
      if (frame.isClassInitialiser()
          || (i > 0 && Modifier.isNative(frame.modifiers()))
          || (monitors && Modifier.isSynchronized(frame.modifiers()))) {
        return i;
      }
    }
    return -1;
  }

  /** Whether the thread was loading a class, which the JVM asks for from native code. */
  boolean loadsClass() {
    return frames.stream()
        .anyMatch(
            frame ->
                frame.type().equals("java.lang.ClassLoader") && frame.method().equals("loadClass"));
  }

  /** The index of the innermost frame outside the JDK; else 0, or -1 if there are no frames. */
  int callerOfJdk() {
    for (int i = 0; i < frames.size(); i++) {
      if (!frames.get(i).inJdk()) {
        return i;
      }
    }
    return frames.isEmpty() ? -1 : 0;
  }
}
