package dev.threadlint.checks.rules.futures;

import dev.threadlint.checks.analysis.futures.DoneFutures;
import dev.threadlint.checks.analysis.futures.Stages;
import dev.threadlint.checks.analysis.futures.TimeLimits;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;

/** Reports waits that have no time limit. */
public final class WaitWithoutTimeout implements Rule {
  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    for (Call call : unit.calls(Role.UNTIMED_WAIT)) {
      if (!endsInTime(program, call)) {
        String wait = call.target().display();
        unit.report(
                call,
                wait,
                wait + " waits with no time limit",
                "If the other side hangs, so does this thread, for good. Wait no longer than your caller"
                    + " would, and cancel the work that you give up on.")
            .restsOn(new UntimedWait(program, call).evidence());
      }
    }
  }

  private static boolean endsInTime(Program program, Call wait) {
    Value future = Stages.futureOf(wait);
    return program.is(wait, Role.FUTURE_RESULT)
        && (DoneFutures.of(program).isDone(future, wait)
            || TimeLimits.isLimited(program, future, wait));
  }
}
