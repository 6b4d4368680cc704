package dev.threadlint.gate.recording;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import jdk.jfr.EventType;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedThread;
import org.jspecify.annotations.Nullable;

/** What a recording could have seen: whether the event was on, and at which threshold. */
final class Conditions {
  private static final String EVENT = Event.Kind.PINNED.eventName;
  private static final String HOW = "Record with the JDK's settings 'default' or 'profile'.";
  private static final Duration USUAL_THRESHOLD = Duration.ofMillis(20);

  /** The scheduler makes its first carrier for the first virtual thread. */
  private static final String CARRIERS = "CarrierThreads";

  private static final List<String> THREAD_FIELDS =
      List.of("eventThread", "sampledThread", "thread");

  private final Span span = new Span();
  private final SortedSet<Duration> thresholds = new TreeSet<>();

  /** For each type of the event in the present chunk, whether it was on throughout. */
  private final Map<Long, Boolean> on = new HashMap<>();

  private final Set<Long> types = new HashSet<>();
  private final List<Chunk> off = new ArrayList<>();
  private final List<Chunk> unknown = new ArrayList<>();
  private boolean hasEvent;
  private boolean hasReasons;
  private boolean sawPinning;
  private boolean sawVirtualThread;
  private boolean lostData;

  void begin(Chunk chunk, List<EventType> all) {
    span.add(chunk);
    types.clear();
    on.clear();
    for (EventType type : all) {
      if (type.getName().equals(EVENT)) {
        types.add(type.getId());
        hasEvent = true;
        hasReasons |= type.getField("pinnedReason") != null;
      }
    }
  }

  void see(RecordedEvent event) {
    String name = event.getEventType().getName();
    if (name.equals("jdk.ActiveSetting") && types.contains(event.getLong("id"))) {
      setting(event.getLong("id"), event.getString("name"), event.getString("value"));
    } else if (name.equals("jdk.ActiveRecording")) {
      span.see(event);
    }
    lostData |= name.equals("jdk.DataLoss");
    sawPinning |= name.equals(EVENT);
    sawVirtualThread = sawVirtualThread || sawPinning || showsVirtualThread(event);
  }

  void end() {
    if (!on.containsValue(true)) {
      (on.isEmpty() ? unknown : off).add(span.last());
    }
  }

  private void setting(long type, String name, String value) {
    if (name.equals("enabled")) {
      on.merge(type, value.equals("true"), Boolean::logicalAnd);
    } else if (name.equals("threshold") && value.equals("infinity")) {
      on.put(type, false);
    } else if (name.equals("threshold")) {
      thresholds.add(Times.parse(value));
    }
  }

  private static boolean showsVirtualThread(RecordedEvent event) {
    for (String field : THREAD_FIELDS) {
      if (event.hasField(field)
          && event.<Object>getValue(field) instanceof RecordedThread thread
          && ((thread.hasField("virtual") && thread.getBoolean("virtual"))
              || (thread.getThreadGroup() != null
                  && CARRIERS.equals(thread.getThreadGroup().getName())))) {
        return true;
      }
    }
    return false;
  }

  /** Why pinning may have gone unrecorded in the file of this name; null if it cannot have. */
  @Nullable String blindSpot(String name) {
    if (!hasEvent) {
      return name + " has no event type " + EVENT + ". Record on JDK 21 or later.";
    } else if (!off.isEmpty()) {
      return "The event " + EVENT + " was off " + during(off) + name + ". " + HOW;
    } else if (unknown.isEmpty() || (sawPinning && unknown.size() == span.chunks())) {
      return null;
    }
    return ("Nothing shows that the event " + EVENT + " was on " + during(unknown) + name)
        + (", as jdk.ActiveSetting was off. " + HOW);
  }

  private String during(List<Chunk> some) {
    return some.size() == span.chunks()
        ? "in "
        : "from " + Times.inWords(some.get(0).start()) + ", for a part of ";
  }

  /** The time that the file covers, and the threshold. */
  String inWords() {
    return span.inWords() + "; threshold " + threshold();
  }

  private String threshold() {
    if (thresholds.isEmpty()) {
      return "not recorded";
    }
    return Times.inWords(thresholds.first())
        + (thresholds.size() > 1 ? " to " + Times.inWords(thresholds.last()) : "");
  }

  /** What a pass on this recording would not prove. */
  List<String> notices() {
    List<String> notices = new ArrayList<>();
    if (!sawVirtualThread) {
      notices.add(
          "Nothing in the recording shows that a virtual thread ran. Make sure that they are"
              + " enabled, and that the load reached this JVM.");
    }
    if (!thresholds.isEmpty() && thresholds.last().compareTo(USUAL_THRESHOLD) > 0) {
      notices.add(
          "Pinning of less than %s was not recorded. The JDK's own threshold is %s."
              .formatted(Times.inWords(thresholds.last()), Times.inWords(USUAL_THRESHOLD)));
    }
    if (lostData) {
      notices.add("The JVM dropped events (jdk.DataLoss). Raise the recorder's memorysize.");
    }
    notices.addAll(span.notices());
    return notices;
  }

  /** Whether the JDK is one of 21 to 23, whose event misses some pinning. */
  boolean missesMonitorWaits() {
    return !hasReasons;
  }
}
