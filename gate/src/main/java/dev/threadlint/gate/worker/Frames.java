package dev.threadlint.gate.worker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.function.Consumer;

/**
 * Carries messages over a pipe that others write to as well: the JVM's logging, an agent, Lombok. A
 * message goes as marked lines, each short enough for the system to write it in one piece.
 */
final class Frames {
  private static final String PART = "@threadlint+";
  private static final String END = "@threadlint.";
  private static final int PART_LENGTH = 480;

  private Frames() {}

  /** Writes a message that has no line break. The stream must not buffer. */
  static void write(String message, OutputStream out) throws IOException {
    String bytes = new String(message.getBytes(UTF_8), ISO_8859_1);
    for (int at = 0; at < bytes.length(); at += PART_LENGTH) {
      writeLine(PART + bytes.substring(at, Math.min(bytes.length(), at + PART_LENGTH)), out);
    }
    writeLine(END, out);
  }

  /** Reads to the end of the stream, and parts the messages from all other lines. */
  static void read(InputStream in, Consumer<String> messages, Consumer<String> strays)
      throws IOException {
    BufferedReader lines = new BufferedReader(new InputStreamReader(in, ISO_8859_1));
    StringBuilder message = new StringBuilder();
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      if (line.startsWith(PART)) {
        message.append(line, PART.length(), line.length());
      } else if (line.equals(END)) {
        messages.accept(decode(message.toString()));
        message.setLength(0);
      } else if (!line.isEmpty()) {
        strays.accept(decode(line));
      }
    }
  }

  private static void writeLine(String line, OutputStream out) throws IOException {
    out.write(("\n" + line + "\n").getBytes(ISO_8859_1));
  }

  private static String decode(String bytes) {
    return new String(bytes.getBytes(ISO_8859_1), UTF_8);
  }
}
