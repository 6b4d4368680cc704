package dev.threadlint.gate.cache;

import dev.threadlint.checks.engine.Dependencies;
import dev.threadlint.checks.engine.Pick;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.gate.request.Request;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the last analysis of a module learnt of each source, so that the next can redo only part.
 *
 * @param setup the {@link Keys#setup} that the results hold for
 * @param sources by path
 */
public record LastRun(
    long setup,
    String day,
    Map<String, State> sources,
    Dependencies dependencies,
    List<String> notices) {

  /** Where a module's last run is kept. */
  public static CacheFile<LastRun> file(Request request, Keys keys) {
    return new CacheFile<>(Path.of(request.cache(), "sources"), LastRun.class, keys.tool());
  }

  /**
   * One source file.
   *
   * @param compiledAt the time of its newest class file
   * @param stale whether those class files were not made from this text
   * @param picks the part that was analysed for each stage's rules; empty, and the result null, if
   *     none was
   */
  public record State(
      long fingerprint,
      long compiledAt,
      boolean stale,
      List<Pick> picks,
      @Nullable FileResult result) {}
}
