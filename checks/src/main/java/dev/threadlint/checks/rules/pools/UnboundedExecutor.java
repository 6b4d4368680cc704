package dev.threadlint.checks.rules.pools;

import dev.threadlint.checks.analysis.pools.Growth;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;

/** Reports pools whose queue or number of threads has no limit. */
public final class UnboundedExecutor implements Rule {
  @Override
  public void check(Unit unit) {
    for (Call call : unit.calls()) {
      Growth growth = Growth.at(unit.program(), call);
      if (growth != null) {
        String pool = PoolNames.of(call);
        boolean queue = growth == Growth.QUEUE;
        unit.report(
            call,
            pool,
            pool + (queue ? " queues tasks without limit" : " starts threads without limit"),
            "If tasks come faster than they end, the pool will not refuse any. Give it a maximum size,"
                + " a bounded queue and a rejection policy.");
      }
    }
  }
}
