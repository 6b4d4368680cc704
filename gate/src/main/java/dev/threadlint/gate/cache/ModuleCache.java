package dev.threadlint.gate.cache;

import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.gate.files.Fingerprint;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.result.ModuleResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The last result of a module, for as long as nothing that it depends on has changed. */
public final class ModuleCache {
  private final Request request;
  private final CacheFile<Stored> file;

  /** Reads the module's classes, to learn its key. */
  public ModuleCache(Request request, Keys keys) throws IOException {
    this.request = request;
    this.file = new CacheFile<>(path(request), Stored.class, keys.ofModule(request));
  }

  /** Whether there is a result at all, whatever it holds for. */
  public static boolean exists(Request request) {
    return path(request).toFile().exists();
  }

  private static Path path(Request request) {
    return Path.of(request.cache(), "result");
  }

  /** The stored result, if it still holds. */
  public @Nullable ModuleResult replay() throws IOException {
    Stored stored = file.read();
    if (stored == null || stored.overlay() != overlay()) {
      return null;
    }
    ModuleResult result = stored.result();
    for (FileResult each : result.files()) {
      if (!Expiry.holds(each, stored.day(), request.today())) {
        return null;
      }
    }
    return result;
  }

  /** Keeps a result for the next run. */
  public void store(ModuleResult result) throws IOException {
    file.write(new Stored(request.today(), overlay(), result));
  }

  /**
   * Later modules read the overlay that goes with a result, and a failed run may have spoilt it.
   */
  private long overlay() throws IOException {
    Fingerprint overlay = new Fingerprint();
    overlay.add(Files.exists(request.overlay()) ? 1 : 0);
    overlay.addClasses(request.overlay().toFile());
    return overlay.value();
  }

  private record Stored(String day, long overlay, ModuleResult result) {}
}
