package dev.threadlint.gate.recording;

import dev.threadlint.gate.result.AnalysisException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * A part of a recording that can be read by itself. Its header is read here, because the JDK's
 * reader does not give it out, and waits for a chunk that is not finished.
 *
 * @param isFinal whether the JVM wrote it as it shut down
 */
record Chunk(long offset, long size, Instant start, Duration duration, boolean isFinal) {
  private static final ByteBuffer MAGIC = ByteBuffer.wrap(new byte[] {'F', 'L', 'R', 0});
  private static final int HEADER_SIZE = 68;
  private static final int SIZE = 8;
  private static final int START_NANOS = 32;
  private static final int DURATION_NANOS = 40;
  private static final int STATE = 64;
  private static final int FLAGS = 67;
  private static final int FINAL_FLAG = 2;

  /** All chunks of a file, of which there is at least one. Messages call the file {@code name}. */
  static List<Chunk> allIn(FileChannel file, String name) throws IOException, AnalysisException {
    if (file.size() == 0) {
      throw new AnalysisException(
          name + " is empty. A JVM fills the file when the recording stops or is dumped.");
    }
    List<Chunk> chunks = new ArrayList<>();
    for (long offset = 0; offset < file.size(); offset += chunks.get(chunks.size() - 1).size) {
      chunks.add(at(offset, file, name));
    }
    return chunks;
  }

  private static Chunk at(long offset, FileChannel file, String name)
      throws IOException, AnalysisException {
    long left = file.size() - offset;
    ByteBuffer header = ByteBuffer.allocate((int) Math.min(HEADER_SIZE, left));
    for (int read = 0; read >= 0 && header.hasRemaining(); ) {
      read = file.read(header, offset + header.position());
    }
    int compared = Math.min(header.limit(), MAGIC.limit());
    if (!header.slice(0, compared).equals(MAGIC.slice(0, compared))) {
      throw new AnalysisException(
          offset == 0
              ? name + " is not a flight recording. If it is compressed, unpack it first."
              : name + " is damaged: what follows byte " + offset + " is no part of a recording.");
    }
    long size = left < HEADER_SIZE ? HEADER_SIZE : header.getLong(SIZE);
    if (size > left) {
      throw new AnalysisException(
          "%s is cut off: it has %s bytes of at least %s. Copy or dump it again."
              .formatted(name, file.size(), offset + size));
    } else if (header.get(STATE) != 0) {
      throw new AnalysisException(
          name
              + " is cut off: the JVM is still writing it, or was killed. Take the file that"
              + " JFR.dump or JFR.stop writes.");
    } else if (size <= HEADER_SIZE) {
      throw new AnalysisException(name + " is damaged: the chunk at byte " + offset + " is empty.");
    }
    return new Chunk(
        offset,
        size,
        Instant.ofEpochSecond(0, header.getLong(START_NANOS)),
        Duration.ofNanos(header.getLong(DURATION_NANOS)),
        (header.get(FLAGS) & FINAL_FLAG) != 0);
  }
}
