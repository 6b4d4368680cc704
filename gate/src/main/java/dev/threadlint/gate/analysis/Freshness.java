package dev.threadlint.gate.analysis;

import dev.threadlint.checks.driver.ClassSummary;
import dev.threadlint.gate.cache.LastRun;
import dev.threadlint.gate.result.AnalysisException;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the sources that the project's class files do not speak for. */
final class Freshness {
  private final Path folder;
  private final ClassIndex index;
  private final Map<Source, Long> compiledAt = new HashMap<>();
  private final Set<Source> changed = new HashSet<>();
  private final List<Source> toCompile = new ArrayList<>();

  /**
   * Compares each source with its classes.
   *
   * @param earlier the sources at the last run, which shows an edit that kept the file's time
   * @throws AnalysisException if classes are missing that the last compilation should have left
   */
  Freshness(List<Source> sources, Path folder, ClassIndex index, Map<String, LastRun.State> earlier)
      throws AnalysisException {
    this.folder = folder;
    this.index = index;
    List<Source> classless = new ArrayList<>();
    for (Source source : sources) {
      long time = newest(index.of(source));
      compiledAt.put(source, time);
      if (!index.of(source).isEmpty()) {
        if (source.path().lastModified() > time
            || differs(source, time, earlier.get(source.file().path()))) {
          changed.add(source);
          toCompile.add(source);
        }
      } else if (source.declaresType()) {
        toCompile.add(source);
        if (!index.mayBeStripped(source)) {
          changed.add(source);
          classless.add(source);
        }
      }
    }
    requireNew(classless);
  }

  /** The sources that are newer than their classes, or whose classes lack debug information. */
  List<Source> toCompile() {
    return toCompile;
  }

  /** Whether the source was written after it was last compiled. */
  boolean changed(Source source) {
    return changed.contains(source);
  }

  /** The time of the source's newest class file; 0 if it has none. */
  long compiledAt(Source source) {
    return compiledAt.getOrDefault(source, 0L);
  }

  private static boolean differs(Source source, long time, LastRun.@Nullable State earlier) {
    return earlier != null
        && earlier.compiledAt() == time
        && (earlier.stale() || earlier.fingerprint() != source.file().fingerprint());
  }

  private void requireNew(List<Source> classless) throws AnalysisException {
    if (classless.isEmpty()) {
      return;
    }
    if (index.all().isEmpty()) {
      throw new AnalysisException(
          "There are no compiled classes in " + folder + ". Compile the module first.");
    }
    long lastCompilation = newest(index.all());
    for (Source source : classless) {
      if (source.path().lastModified() <= lastCompilation) {
        throw new AnalysisException(
            "The classes of %s are missing from %s. Compile the module again, after a clean."
                .formatted(source.path(), folder));
      }
    }
  }

  private long newest(List<ClassSummary> classes) {
    File root = folder.toFile();
    long newest = 0;
    for (ClassSummary each : classes) {
      newest = Math.max(newest, new File(root, each.name() + ".class").lastModified());
    }
    return newest;
  }
}
