package dev.threadlint.gate.recording;

import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.threadlint.gate.result.AnalysisException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.Objects;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedStackTrace;
import jdk.jfr.consumer.RecordingFile;
import org.jspecify.annotations.Nullable;

/**
 * Streams the events that are judged. It gives the JDK's reader one chunk at a time: each has
 * settings of its own, and that reader mixes up the stacks of chunks from different JVMs.
 */
final class RecordingReader implements Closeable {
  private final Path path;
  private final String name;
  private final FileChannel file;
  private final Conditions conditions = new Conditions();
  private final IdentityHashMap<RecordedStackTrace, Stack> stacks = new IdentityHashMap<>();
  private @Nullable Iterator<Chunk> chunks;
  private @Nullable RecordingFile current;
  private @Nullable Path copy;

  /** Opens a file, which messages call {@code name}. */
  RecordingReader(Path path, String name) throws IOException, AnalysisException {
    if (!Files.isRegularFile(path)) {
      throw new AnalysisException(
          name + (Files.exists(path) ? " is not a file." : " does not exist."));
    }
    this.path = path;
    this.name = name;
    this.file = FileChannel.open(path);
  }

  /** What the chunks that were read so far could have seen. */
  Conditions conditions() {
    return conditions;
  }

  /** The next event; null at the end of the file. */
  @Nullable Event next() throws IOException, AnalysisException {
    if (chunks == null) {
      chunks = Chunk.allIn(file, name).iterator();
    }
    Event event = nextInChunk();
    while (event == null && chunks.hasNext()) {
      open(chunks.next());
      event = nextInChunk();
    }
    return event;
  }

  private void open(Chunk chunk) throws IOException, AnalysisException {
    Path alone = chunk.size() == file.size() ? path : copyOf(chunk);
    try {
      current = new RecordingFile(alone);
      conditions.begin(chunk, current.readEventTypes());
    } catch (IOException | RuntimeException | InternalError | OutOfMemoryError e) {
      throw unreadable(e);
    }
  }

  private Path copyOf(Chunk chunk) throws IOException {
    copy = copy != null ? copy : Files.createTempFile("threadlint-chunk", ".jfr");
    try (FileChannel out = FileChannel.open(copy, WRITE, TRUNCATE_EXISTING)) {
      for (long done = 0, step = 1; done < chunk.size() && step > 0; done += step) {
        step = file.transferTo(chunk.offset() + done, chunk.size() - done, out);
      }
    }
    return copy;
  }

  private @Nullable Event nextInChunk() throws IOException, AnalysisException {
    if (current == null) {
      return null;
    }
    try {
      while (current.hasMoreEvents()) {
        RecordedEvent event = current.readEvent();
        conditions.see(event);
        Event.Kind kind = Event.Kind.of(event.getEventType());
        if (kind != null) {
          RecordedStackTrace trace = event.getStackTrace();
          return Event.of(
              kind, event, trace == null ? Stack.NONE : stacks.computeIfAbsent(trace, Stack::of));
        }
      }
    } catch (IOException | RuntimeException | InternalError | OutOfMemoryError e) {
      throw unreadable(e);
    }
    current.close();
    current = null;
    stacks.clear();
    conditions.end();
    return null;
  }

  /** The JDK's reader throws all kinds of things at bytes that make no sense. */
  private AnalysisException unreadable(Throwable cause) {
    if (cause instanceof OutOfMemoryError) {
      return new AnalysisException(
          "One chunk of " + name + " needs more heap than this JVM has. Raise its -Xmx.", cause);
    }
    String detail = Objects.requireNonNullElse(cause.getMessage(), cause.toString());
    return new AnalysisException(name + " is damaged: " + detail, cause);
  }

  @Override
  public void close() throws IOException {
    try (file) {
      if (current != null) {
        current.close();
      }
      if (copy != null) {
        Files.deleteIfExists(copy);
      }
    }
  }
}
