package dev.threadlint.gate.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * A 64-bit checksum of texts and files. It joins two CRCs that the processor computes, since a
 * cryptographic hash would take a fresh JVM longer than reading the files does.
 */
public final class Fingerprint {
  private final CRC32 high = new CRC32();
  private final CRC32C low = new CRC32C();
  private final byte[] number = new byte[Long.BYTES];

  /** The fingerprint of these bytes alone. */
  public static long of(byte[] bytes) {
    Fingerprint fingerprint = new Fingerprint();
    fingerprint.add(bytes);
    return fingerprint.value();
  }

  /** The bytes of a file. */
  public static byte[] read(File file) throws IOException {
    try (InputStream in = new FileInputStream(file)) {
      return in.readAllBytes();
    }
  }

  /** Adds a number. */
  public void add(long value) {
    for (int i = 0; i < number.length; i++) {
      number[i] = (byte) (value >>> (i * Byte.SIZE));
    }
    update(number);
  }

  /** Adds a text. */
  public void add(String text) {
    add(text.getBytes(UTF_8));
  }

  /** Adds bytes, with their count, so that neighbours cannot run together. */
  public void add(byte[] bytes) {
    add(bytes.length);
    update(bytes);
  }

  /** Adds a file's path and content. */
  public void addContent(File file) throws IOException {
    add(file.getPath());
    add(read(file));
  }

  /** Adds a file's path, size and time: enough for a jar, which is replaced and never edited. */
  public void addStamp(File file) {
    add(file.getPath());
    add(file.length());
    add(file.lastModified());
  }

  /** Adds the names and contents of the class files below a folder. */
  public void addClasses(File folder) throws IOException {
    for (String name : FileTree.list(folder, ".class")) {
      addContent(new File(folder, name));
    }
  }

  /** The fingerprint of all that was added. */
  public long value() {
    return high.getValue() << Integer.SIZE | low.getValue();
  }

  private void update(byte[] bytes) {
    high.update(bytes, 0, bytes.length);
    low.update(bytes, 0, bytes.length);
  }
}
