package dev.threadlint.gate.recording;

import java.time.Duration;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jdk.jfr.EventType;
import jdk.jfr.consumer.RecordedEvent;
import org.jspecify.annotations.Nullable;

/**
 * A virtual thread that pinned its carrier, or that the scheduler refused.
 *
 * @param reason the JDK's words; empty for pinning before JDK 24, whose event has no fields
 * @param operation what the thread blocked in; empty if the event does not say
 */
record Event(Kind kind, Duration duration, String reason, String operation, Stack stack) {
  private static final Pattern INITIALISER = Pattern.compile("VM call to (\\S+)\\.<clinit> ");
  private static final Pattern AWAITED = Pattern.compile("Waited for initialization of (\\S+) ");

  /** The types of event that are judged. */
  enum Kind {
    PINNED("jdk.VirtualThreadPinned"),
    SUBMIT_FAILED("jdk.VirtualThreadSubmitFailed");

    final String eventName;

    Kind(String eventName) {
      this.eventName = eventName;
    }

    static @Nullable Kind of(EventType type) {
      String name = type.getName();
      return name.equals(PINNED.eventName)
          ? PINNED
          : name.equals(SUBMIT_FAILED.eventName) ? SUBMIT_FAILED : null;
    }
  }

  static Event of(Kind kind, RecordedEvent event, Stack stack) {
    return new Event(
        kind,
        event.getDuration(),
        text(event, kind == Kind.PINNED ? "pinnedReason" : "exceptionMessage"),
        text(event, "blockingOperation"),
        stack);
  }

  /** The class whose initialiser was on the stack, also beyond its recorded part; or empty. */
  String initialisedClass() {
    Matcher initialiser = INITIALISER.matcher(reason);
    return initialiser.lookingAt() ? initialiser.group(1) : "";
  }

  /** Whether it comes from a JDK on which a monitor pins. */
  boolean mayBeOfMonitor() {
    return kind == Kind.PINNED && reason.isEmpty();
  }

  /** The class that another thread was initialising meanwhile; empty if that was not the reason. */
  String awaitedClass() {
    Matcher awaited = AWAITED.matcher(reason);
    return awaited.lookingAt() ? awaited.group(1) : "";
  }

  private static String text(RecordedEvent event, String field) {
    return event.hasField(field) ? Objects.toString(event.getString(field), "") : "";
  }
}
