package dev.threadlint.gate.cache;

import dev.threadlint.gate.request.Request;
import java.nio.file.Path;
import java.util.Map;

/** What the last analysis of a module learnt of each source, by its path. */
public record LastRun(Map<String, State> sources) {
  /** Where a module's last run is kept. */
  public static CacheFile<LastRun> file(Request request, Keys keys) {
    return new CacheFile<>(Path.of(request.cache(), "sources"), LastRun.class, keys.tool());
  }

  /**
   * One source file.
   *
   * @param compiledAt the time of its newest class file
   * @param stale whether those class files were not made from this text
   */
  public record State(long fingerprint, long compiledAt, boolean stale) {}
}
