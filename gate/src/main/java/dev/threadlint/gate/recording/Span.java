package dev.threadlint.gate.recording;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import jdk.jfr.consumer.RecordedEvent;
import org.jspecify.annotations.Nullable;

/**
 * The time that a file covers, and the signs that it lacks a part of its recording. A file that is
 * cut between two chunks is well-formed, and looks just like one that was dumped at that moment.
 */
final class Span {
  /** A recording starts and stops within moments of its chunks. */
  private static final Duration SLACK = Duration.ofSeconds(1);

  private final List<Chunk> chunks = new ArrayList<>();
  private Duration length = Duration.ZERO;

  /** The youngest recording of the first chunk: a JVM's recordings share their chunks. */
  private @Nullable Plan plan;

  /**
   * How a recording was started.
   *
   * @param hasFile whether the JVM was to write it to a file by itself, after the duration or at
   *     exit
   */
  private record Plan(Instant start, Duration duration, boolean hasFile, boolean inMemory) {}

  void add(Chunk chunk) {
    chunks.add(chunk);
    length = length.plus(chunk.duration());
  }

  /** Takes a {@code jdk.ActiveRecording} event. */
  void see(RecordedEvent event) {
    Instant start = event.getInstant("recordingStart");
    if (chunks.size() == 1 && (plan == null || start.isAfter(plan.start))) {
      plan =
          new Plan(
              start,
              event.getDuration("recordingDuration"),
              event.getString("destination") != null,
              event.hasField("disk") && !event.getBoolean("disk"));
    }
  }

  int chunks() {
    return chunks.size();
  }

  Chunk last() {
    return chunks.get(chunks.size() - 1);
  }

  /** As "33 s from 2027-01-03T14:04:27Z to the JVM's exit". */
  String inWords() {
    return (Times.inWords(length) + " from " + Times.inWords(chunks.get(0).start()))
        + (last().isFinal() ? " to the JVM's exit" : ", ending while the JVM still ran");
  }

  List<String> notices() {
    List<String> notices = new ArrayList<>();
    if (plan == null) {
      return notices;
    }
    Duration lost = Duration.between(plan.start, chunks.get(0).start());
    if (lost.compareTo(SLACK) > 0) {
      notices.add(
          "The file lacks the first %s of the recording. Raise its maxsize or maxage."
              .formatted(Times.inWords(lost)));
    }
    if (plan.hasFile
        && !last().isFinal()
        && lost.plus(length).plus(SLACK).compareTo(plan.duration) < 0) {
      notices.add(
          "The file ends before the recording was due to. Unless you dumped or stopped it then,"
              + " the file is cut off.");
    }
    if (plan.inMemory) {
      notices.add("The recording was kept in memory, where new events replace old. Use disk=true.");
    }
    return notices;
  }
}
