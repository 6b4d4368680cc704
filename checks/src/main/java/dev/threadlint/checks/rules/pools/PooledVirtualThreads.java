package dev.threadlint.checks.rules.pools;

import dev.threadlint.checks.analysis.pools.ThreadFactories;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;

/** Reports pools that reuse virtual threads. */
public final class PooledVirtualThreads implements Rule {
  @Override
  public void check(Unit unit) {
    for (Call call : unit.calls()) {
      if (ThreadFactories.poolsVirtualThreads(unit.program(), call)) {
        String pool = PoolNames.of(call);
        unit.report(
            call,
            pool,
            pool + " pools virtual threads",
            "Tasks still share workers and their thread locals, so nothing is gained. Start one virtual"
                + " thread for each task, and keep any limit as a Semaphore.");
      }
    }
  }
}
