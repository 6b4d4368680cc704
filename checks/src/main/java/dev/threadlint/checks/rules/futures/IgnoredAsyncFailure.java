package dev.threadlint.checks.rules.futures;

import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;

/** Reports futures that are dropped with nothing to see their exception. */
public final class IgnoredAsyncFailure implements Rule {
  @Override
  public void check(Unit unit) {
    for (Call call : unit.calls()) {
      if (LostFailures.of(unit.program()).isDropped(call)) {
        unit.report(
            new Place.AtStatement(call),
            call.name(),
            "the future of " + call.name() + " is dropped, and its exception with it",
            "A failure reaches no log and no handler. "
                + (call.name().equals("submit")
                    ? "Use execute, catch inside the task, or keep the future and check it."
                    : "Return the future, or end the chain with exceptionally, handle or whenComplete."));
      }
    }
  }
}
