package dev.threadlint.gate.audit;

import dev.threadlint.gate.cache.CacheFile;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What is known of single jars, in a folder that all projects share. */
final class JarCache {
  private static final Duration KEPT_UNUSED = Duration.ofDays(30);

  private final Path folder;
  private final long key;

  /** {@code key} stands for all that every entry depends on. */
  JarCache(Path folder, long key) {
    this.folder = folder;
    this.key = key;
  }

  /** The entry of a type for these contents, or null. */
  <T> @Nullable T read(Class<T> type, long contents) {
    Path file = fileOf(type, contents);
    T value = new CacheFile<>(file, type, key).read();
    if (value != null) {
      file.toFile().setLastModified(System.currentTimeMillis());
    }
    return value;
  }

  <T> void write(Class<T> type, long contents, T value) {
    new CacheFile<>(fileOf(type, contents), type, key).write(value);
  }

  /** Removes the entries that no audit has used for long. */
  void prune() {
    long oldest = System.currentTimeMillis() - KEPT_UNUSED.toMillis();
    for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
      if (file.lastModified() < oldest) {
        file.delete();
      }
    }
  }

  private Path fileOf(Class<?> type, long contents) {
    HexFormat hex = HexFormat.of();
    return folder.resolve(
        hex.toHexDigits(contents) + "-" + hex.toHexDigits(key) + "." + type.getSimpleName());
  }
}
