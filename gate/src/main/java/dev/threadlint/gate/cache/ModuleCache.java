package dev.threadlint.gate.cache;

import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.checks.finding.Suppression;
import dev.threadlint.gate.files.Fingerprint;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.request.SourceFile;
import dev.threadlint.gate.result.ModuleResult;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The last result of a module, for as long as nothing that it depends on has changed. */
public final class ModuleCache {
  private final Request request;
  private final CacheFile<Stored> file;

  /** The cache for exactly these files and surroundings. */
  public ModuleCache(Request request, Keys keys, ModuleFiles files) {
    Fingerprint key = new Fingerprint();
    key.add(keys.surroundings());
    for (int i = 0; i < request.sources().size(); i++) {
      key.add(request.sources().get(i).path());
      key.add(String.valueOf(request.sources().get(i).leftOut()));
      key.add(files.sources().get(i));
    }
    key.add(request.classes().toString());
    for (Map.Entry<String, ModuleFiles.ClassFile> each : files.classes().entrySet()) {
      key.add(each.getKey());
      key.add(each.getValue().bytes());
    }
    this.request = request;
    this.file = new CacheFile<>(Path.of(request.cache(), "result"), Stored.class, key.value());
  }

  /**
   * False if there is no result, or the sizes of the sources show that it does not hold. That takes
   * no reading of them, so a worker can start at once.
   */
  public static boolean mayHold(Request request) {
    return sizes(request).holdsAny();
  }

  /** The stored result, if it still holds. */
  public @Nullable ModuleResult replay() throws IOException {
    Stored stored = file.read();
    if (stored == null
        || stored.overlay() != overlay()
        || (request.compiledSince() > 0 && !stored.proven())
        || request.today().compareTo(stored.day()) < 0) {
      return null;
    }
    for (FileResult each : stored.result().files()) {
      for (Suppression suppression : each.suppressions()) {
        // Days sort as text.
        if (suppression.until() != null && suppression.until().compareTo(request.today()) < 0) {
          return null;
        }
      }
    }
    return stored.result();
  }

  /**
   * Keeps a result for the next run.
   *
   * @param proven whether all classes are known to come from their sources, and do not only fit
   */
  public void store(ModuleResult result, boolean proven) throws IOException {
    file.write(new Stored(request.today(), overlay(), proven, result));
    sizes(request).write("");
  }

  private static CacheFile<String> sizes(Request request) {
    Fingerprint sizes = new Fingerprint();
    for (SourceFile source : request.sources()) {
      sizes.add(source.isGenerated() ? 0 : new File(source.path()).length());
    }
    return new CacheFile<>(Path.of(request.cache(), "sizes"), String.class, sizes.value());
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

  private record Stored(String day, long overlay, boolean proven, ModuleResult result) {}
}
