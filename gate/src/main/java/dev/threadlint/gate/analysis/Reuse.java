package dev.threadlint.gate.analysis;

import dev.threadlint.checks.engine.CompiledModule;
import dev.threadlint.checks.engine.Pick;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.gate.cache.Expiry;
import dev.threadlint.gate.cache.Keys;
import dev.threadlint.gate.cache.LastRun;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives a source its result of the last run, if nothing that went into it has changed. */
final class Reuse {
  private final @Nullable LastRun lastRun;
  private final String today;
  private final Set<String> outdated;

  Reuse(@Nullable LastRun lastRun, Keys keys, String today, CompiledModule module) {
    this.lastRun = lastRun != null && lastRun.setup() == keys.setup() ? lastRun : null;
    this.today = today;
    this.outdated = this.lastRun == null ? Set.of() : module.outdated(this.lastRun.dependencies());
  }

  /** Whether the source is new or edited, or its last result was read from something that is. */
  boolean isOutdated(Source source, List<String> classes) {
    LastRun.State earlier = stateOf(source);
    return earlier == null
        || earlier.fingerprint() != source.file().fingerprint()
        || !Collections.disjoint(outdated, classes);
  }

  /** The last result of a source that is not outdated, if it holds today and for these picks. */
  @Nullable FileResult resultOf(Source source, List<Pick> picks) {
    LastRun.State earlier = Objects.requireNonNull(stateOf(source));
    FileResult result = earlier.result();
    boolean holds =
        result != null
            && covers(earlier.picks(), picks)
            && Expiry.holds(result, Objects.requireNonNull(lastRun).day(), today);
    return holds ? result : null;
  }

  private LastRun.@Nullable State stateOf(Source source) {
    return lastRun == null ? null : lastRun.sources().get(source.file().path());
  }

  /** A stage's rules may have seen only their own stage's methods. */
  private static boolean covers(List<Pick> earlier, List<Pick> now) {
    for (int stage = 0; stage < now.size(); stage++) {
      if (!earlier.get(stage).covers(now.get(stage))) {
        return false;
      }
    }
    return true;
  }

  /** The limits that the last run hit, which may bear on the results taken from it. */
  List<String> notices() {
    return lastRun == null ? List.of() : lastRun.notices();
  }
}
