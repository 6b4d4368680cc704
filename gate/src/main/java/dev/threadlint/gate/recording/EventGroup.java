package dev.threadlint.gate.recording;

import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.finding.Suppression;
import java.time.Duration;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The events of one cause and one line of the user's. */
final class EventGroup {
  private static final int MOST_REASONS = 3;

  final Key key;
  private final SortedSet<String> reasons = new TreeSet<>();
  private Event longest;
  private long count;
  private Duration total = Duration.ZERO;

  /**
   * What the events of a group have in common.
   *
   * @param cause the frame that pins, or else the one that called the JDK; null with no stack
   * @param own the user's nearest frame; null if there is none
   * @param awaited as {@link Event#awaitedClass}
   * @param explanation the static finding on a line of the stack
   * @param suppression the one that covers a line from the user's nearest to the cause
   */
  record Key(
      Event.Kind kind,
      @Nullable Frame cause,
      @Nullable Frame own,
      String awaited,
      @Nullable Finding explanation,
      @Nullable Suppression suppression) {}

  EventGroup(Key key, Event first) {
    this.key = key;
    this.longest = first;
  }

  void add(Event event) {
    count++;
    total = total.plus(event.duration());
    longest = event.duration().compareTo(longest.duration()) > 0 ? event : longest;
    if (!event.reason().isEmpty() && reasons.size() < MOST_REASONS) {
      reasons.add(
          event.reason() + (event.operation().isEmpty() ? "" : " (" + event.operation() + ")"));
    }
  }

  long count() {
    return count;
  }

  Duration total() {
    return total;
  }

  /** The event whose stack stands for all. */
  Event longest() {
    return longest;
  }

  /** The first few that the JDK gave. */
  SortedSet<String> reasons() {
    return reasons;
  }
}
