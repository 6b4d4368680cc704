package dev.threadlint.gate.analysis;

import dev.threadlint.checks.engine.CompiledModule;
import dev.threadlint.checks.engine.Pick;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.gate.cache.Expiry;
import dev.threadlint.gate.cache.Keys;
import dev.threadlint.gate.cache.LastRun;
import dev.threadlint.gate.request.SourceFile;
import java.util.Collections;
import java.util.List;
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

  /** Whether there was a last run with the same set-up. */
  boolean isPossible() {
    return lastRun != null;
  }

  @Nullable FileResult resultOf(Candidate candidate, List<Pick> picks) {
    if (lastRun == null) {
      return null;
    }
    SourceFile file = candidate.source().file();
    LastRun.State earlier = lastRun.sources().get(file.path());
    boolean holds =
        earlier != null
            && earlier.result() != null
            && earlier.fingerprint() == file.fingerprint()
            && covers(earlier.picks(), picks)
            && Collections.disjoint(outdated, candidate.classes())
            && Expiry.holds(earlier.result(), lastRun.day(), today);
    return holds && earlier != null ? earlier.result() : null;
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
