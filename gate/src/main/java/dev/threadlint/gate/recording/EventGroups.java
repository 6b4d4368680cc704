package dev.threadlint.gate.recording;

import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.finding.Suppression;
import dev.threadlint.gate.result.AnalysisException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sorts events into groups. Its memory grows with the places in the code, not with the events. */
final class EventGroups {
  private final OwnCode code;
  private final Map<EventGroup.Key, EventGroup> groups = new LinkedHashMap<>();

  EventGroups(OwnCode code) {
    this.code = code;
  }

  void add(Event event) throws IOException, AnalysisException {
    groups.computeIfAbsent(keyOf(event), key -> new EventGroup(key, event)).add(event);
  }

  /** The one that took the most time first. */
  List<EventGroup> all() {
    List<EventGroup> all = new ArrayList<>(groups.values());
    all.sort(Comparator.comparing(EventGroup::total).reversed());
    return all;
  }

  /** What suppresses a group. Threads that wait for an initialiser share its suppression. */
  @Nullable Suppression suppressionOf(EventGroup group) throws IOException, AnalysisException {
    String awaited = group.key.awaited();
    if (group.key.suppression() != null || awaited.isEmpty()) {
      return group.key.suppression();
    }
    for (EventGroup.Key other : groups.keySet()) {
      Frame cause = other.cause();
      if (other.suppression() != null
          && cause != null
          && cause.isClassInitialiser()
          && cause.type().equals(awaited)) {
        return other.suppression();
      }
    }
    // An initialiser that ran on a platform thread has no event of its own.
    OwnFile file = code.fileOf(new Frame(awaited, "<clinit>", 0, 0, false));
    for (Suppression each : file == null ? List.<Suppression>of() : file.suppressions()) {
      if ((awaited.replace('$', '.') + ".").startsWith(each.member() + ".")) {
        return each;
      }
    }
    return null;
  }

  private EventGroup.Key keyOf(Event event) throws IOException, AnalysisException {
    Stack stack = event.stack();
    List<Frame> frames = stack.frames();
    String awaited = event.awaitedClass();
    boolean pinned = event.kind() == Event.Kind.PINNED;
    int own = code.nearestIn(stack);
    int cause = pinned && awaited.isEmpty() ? stack.pinningFrame(event.mayBeOfMonitor()) : -1;
    Finding explanation = null;
    for (int i = own; pinned && i >= 0 && i < frames.size() && explanation == null; i++) {
      OwnFile file = code.fileOf(frames.get(i));
      explanation = file == null ? null : file.findingAt(frames.get(i).line());
      // The stack does not show a synchronized block.
      cause = explanation != null && cause < 0 && event.mayBeOfMonitor() ? i : cause;
    }
    cause = cause >= 0 ? cause : stack.callerOfJdk();
    Suppression suppression = null;
    for (int i = own; i >= 0 && i <= Math.max(own, cause) && suppression == null; i++) {
      OwnFile file = code.fileOf(frames.get(i));
      suppression = file == null ? null : file.suppressionAt(frames.get(i).line());
    }
    return new EventGroup.Key(
        event.kind(),
        cause < 0 ? null : frames.get(cause),
        own < 0 ? null : frames.get(own),
        awaited,
        explanation,
        suppression);
  }
}
