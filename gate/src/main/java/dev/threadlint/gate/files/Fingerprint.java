package dev.threadlint.gate.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * A 64-bit checksum of texts and files. It joins two CRCs that the processor computes, since a
 * cryptographic hash would take a fresh JVM longer than reading the files does.
 */
public final class Fingerprint {
  private static final int END_RECORD_SIGNATURE = 0x06054b50;
  private static final int END_RECORD_BYTES = 22;
  private static final int ZIP64_RECORDS_BYTES = 76;
  private static final int DIRECTORY_SIZE_AT = 12;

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

  /** Adds a file's path, size and time: enough for a JDK's image, which is too large to read. */
  public void addStamp(File file) {
    add(file.getPath());
    add(file.length());
    add(file.lastModified());
  }

  /** Adds the names and contents of the class files in a folder or a jar. */
  public void addClasses(File folder) throws IOException {
    if (folder.isFile()) {
      addJar(folder);
    }
    for (String name : FileTree.list(folder, ".class")) {
      addContent(new File(folder, name));
    }
  }

  /** The fingerprint of all that was added. */
  public long value() {
    return high.getValue() << Integer.SIZE | low.getValue();
  }

  /**
   * A jar ends with a directory that holds the CRC of each entry, and then a record of that
   * directory's size. A jar that ends otherwise, as with a comment, is read whole.
   */
  private void addJar(File jar) throws IOException {
    try (RandomAccessFile in = new RandomAccessFile(jar, "r")) {
      long length = in.length();
      if (length >= END_RECORD_BYTES) {
        ByteBuffer end = ByteBuffer.wrap(tail(in, END_RECORD_BYTES)).order(ByteOrder.LITTLE_ENDIAN);
        long directory = Integer.toUnsignedLong(end.getInt(DIRECTORY_SIZE_AT));
        if (end.getInt(0) == END_RECORD_SIGNATURE) {
          length = Math.min(length, directory + ZIP64_RECORDS_BYTES + END_RECORD_BYTES);
        }
      }
      add(tail(in, Math.toIntExact(length)));
    }
  }

  private static byte[] tail(RandomAccessFile in, int length) throws IOException {
    byte[] bytes = new byte[length];
    in.seek(in.length() - length);
    in.readFully(bytes);
    return bytes;
  }

  private void update(byte[] bytes) {
    high.update(bytes, 0, bytes.length);
    low.update(bytes, 0, bytes.length);
  }
}
