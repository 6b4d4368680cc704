package dev.threadlint.checks.rules.pools;

import dev.threadlint.checks.analysis.calls.Hops;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import java.util.List;

/** Reports tasks that wait for other tasks of their own pool. */
public final class SamePoolWait implements Rule {
  @Override
  public void check(Unit unit) {
    Starvation starvation = Starvation.of(unit.program());
    for (Call call : unit.calls()) {
      Starvation.SelfWait found = starvation.selfWait(call, unit.bodies());
      if (found != null) {
        String pool = Values.describe(found.pool());
        Fault fault =
            unit.report(
                call,
                pool,
                "a task of "
                    + pool
                    + " waits in "
                    + call.name()
                    + " for another task of the same pool",
                "Once every thread waits like this, none is left to run what they wait for. Combine the"
                    + " results without waiting, or run the inner work directly or on another pool.");
        Call submission = found.submission();
        if (submission.body().method().ref().equals(call.body().method().ref())) {
          fault.related(submission);
        } else {
          fault.via(List.of(Hops.at(submission), Hops.at(call)));
        }
      }
    }
  }
}
