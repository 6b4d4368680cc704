package dev.threadlint.checks.rules.pools;

import dev.threadlint.checks.analysis.pools.ThreadFactories;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;

/** Reports pools whose threads get default names. */
public final class UnnamedThreads implements Rule {
  @Override
  public void check(Unit unit) {
    for (Call call : unit.calls()) {
      if (ThreadFactories.leavesUnnamed(unit.program(), call)) {
        String pool = PoolNames.of(call);
        unit.report(
            call,
            pool,
            pool + " does not name its threads",
            "Thread dumps and logs will not say whose they are. Give the pool a thread factory or a"
                + " prefix that names its work.");
      }
    }
  }
}
