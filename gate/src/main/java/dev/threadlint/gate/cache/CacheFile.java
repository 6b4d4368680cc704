package dev.threadlint.gate.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.threadlint.gate.checkout.AtomicFile;
import dev.threadlint.gate.files.Fingerprint;
import dev.threadlint.gate.files.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * A value in a file, as JSON after a seal. The seal covers the JSON and a key, so that a damaged
 * file and one written for another key both read as absent.
 */
public final class CacheFile<T> {
  private static final int SEAL_LENGTH = 17;

  private final Path file;
  private final Class<T> type;
  private final long key;

  /** The file need not exist. */
  public CacheFile(Path file, Class<T> type, long key) {
    this.file = file;
    this.type = type;
    this.key = key;
  }

  /** The value that was written with this key, if it is whole. */
  public @Nullable T read() {
    String json = json();
    return json == null ? null : Json.read(json, type);
  }

  /** Whether {@link #read} would give a value. */
  public boolean holdsAny() {
    return json() != null;
  }

  private @Nullable String json() {
    String text;
    try {
      text = new String(Fingerprint.read(file.toFile()), UTF_8);
    } catch (IOException absent) {
      return null;
    }
    String json = text.substring(Math.min(SEAL_LENGTH, text.length()));
    return text.startsWith(seal(json)) ? json : null;
  }

  /** Replaces the file in one step. A cache that cannot be written only costs the next run time. */
  public void write(T value) {
    String json = Json.write(value);
    try {
      Files.createDirectories(file.getParent());
      AtomicFile.write(file, (seal(json) + json).getBytes(UTF_8));
    } catch (IOException unwritable) {
      // What is there keeps its old key.
    }
  }

  private String seal(String json) {
    Fingerprint seal = new Fingerprint();
    seal.add(key);
    seal.add(json);
    return HexFormat.of().toHexDigits(seal.value()) + "\n";
  }
}
