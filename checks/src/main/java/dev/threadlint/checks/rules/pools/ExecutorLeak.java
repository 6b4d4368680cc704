package dev.threadlint.checks.rules.pools;

import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;

/** Reports pools that nothing can ever shut down. */
public final class ExecutorLeak implements Rule {
  @Override
  public void check(Unit unit) {
    for (Call call : unit.calls()) {
      Ownership.Abandoned pool = Ownership.of(unit.program()).abandoned(call);
      if (pool == null) {
        continue;
      }
      String name = PoolNames.of(call);
      if (pool.field() == null || pool.closer() == null) {
        unit.report(
            call,
            name,
            "the pool from " + name + " is never shut down",
            "Each call leaves its threads behind. Shut the pool down in a finally block, or share one that has an owner.");
      } else {
        String closer = pool.closer().ref().display();
        unit.report(
            call,
            pool.field().name(),
            "the pool in "
                + pool.field().name()
                + " is not shut down by "
                + closer
                + " or anything else",
            "Its threads outlive their owner. Shut the pool down in " + closer + ".");
      }
    }
  }
}
