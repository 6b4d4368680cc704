package dev.threadlint.gate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.threadlint.gate.analysis.ModuleAnalysis;
import dev.threadlint.gate.cache.Keys;
import dev.threadlint.gate.cache.ModuleCache;
import dev.threadlint.gate.files.Fingerprint;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.request.SourceFile;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.ModuleResult;
import dev.threadlint.gate.worker.Workers;
import java.io.File;
import java.io.IOException;

/** Gets a module's result in the cheapest way: from the cache, from its classes, or by a worker. */
public final class Gate {
  private static final int BUSY_SOURCES = 10;

  private Gate() {}

  /** The result of a module that has sources. */
  public static ModuleResult analyse(Request request, Keys keys, Workers workers)
      throws IOException, AnalysisException {
    boolean cold = !ModuleCache.exists(request);
    if (cold && isBusyWithThreads(request)) {
      workers.prepare();
    }
    ModuleCache cache = new ModuleCache(request, keys);
    ModuleResult result = cache.replay();
    if (result != null) {
      return result;
    }
    if (!workers.hasIdle() && (cold || !isBusyWithThreads(request))) {
      result = ModuleAnalysis.runWithoutJavac(request, keys);
    }
    if (result == null) {
      result = workers.analyse(request, keys);
    }
    cache.store(result);
    return result;
  }

  /**
   * Whether so many sources deal with concurrency that one of them is all but sure to be picked.
   * Asking the classes inside Maven would then only be work that the worker must do again.
   */
  private static boolean isBusyWithThreads(Request request) throws IOException {
    int found = 0;
    for (SourceFile source : request.sources()) {
      if (source.reported()) {
        String text = new String(Fingerprint.read(new File(source.path())), ISO_8859_1);
        if (text.contains("synchronized") || text.contains("java.util.concurrent")) {
          found++;
        }
        if (found == BUSY_SOURCES) {
          return true;
        }
      }
    }
    return false;
  }
}
