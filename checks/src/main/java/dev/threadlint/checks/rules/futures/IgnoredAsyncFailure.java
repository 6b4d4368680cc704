package dev.threadlint.checks.rules.futures;

import dev.threadlint.checks.analysis.pools.Pools;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.program.Program;

/** Reports futures that are dropped with nothing to see their exception. */
public final class IgnoredAsyncFailure implements Rule {
  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    for (Call call : unit.calls()) {
      Failure failure =
          UnseenFailures.givesFuture(program, call) && Use.ofResult(call).isEmpty()
              ? new UnseenFailures(program).of(call, false)
              : null;
      if (failure != null) {
        unit.report(
                new Place.AtStatement(call),
                call.name(),
                "the future of "
                    + call.name()
                    + " is dropped, and its exception with it: "
                    + failure.source(),
                "A failure reaches no log and no handler. "
                    + (program.isSubtype(call.target().owner(), Pools.EXECUTOR)
                        ? "Use execute, catch inside the task, or keep the future and check it."
                        : "Return the future, or end the chain with exceptionally, handle or"
                            + " whenComplete."))
            .restsOn(failure.evidence());
      }
    }
  }
}
