package dev.threadlint.checks.rules.futures;

import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.model.Role;

/** Reports periodic tasks that one exception ends for good. */
public final class PeriodicTaskWithoutCatch implements Rule {
  @Override
  public void check(Unit unit) {
    for (Call call : unit.calls(Role.PERIODIC_TASK)) {
      if (LostFailures.of(unit.program()).endsUnnoticed(call)) {
        unit.report(
            call,
            call.name(),
            "the task of " + call.name() + " does not catch its exceptions",
            "The first one cancels all later runs. Catch and log around the whole body of the task.");
      }
    }
  }
}
