package dev.threadlint.checks.rules.context;

import dev.threadlint.checks.analysis.context.LostReads;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;

/** Reports a read of request-bound state on a thread where nothing has set it. */
public final class ContextLostInAsync implements Rule {
  @Override
  public void check(Unit unit) {
    for (Body body : unit.bodies()) {
      for (LostReads.Lost lost : LostReads.of(unit.program()).in(body)) {
        Call submitter = lost.submitter();
        unit.report(
                lost.call(),
                lost.slot().describe(),
                lost.slot().quoted()
                    + " is read in "
                    + (submitter == null ? "an @Async method" : "a task")
                    + ", on a thread where nothing has set it",
                "The read throws or finds nothing. Read the value before the hand-over and pass it"
                    + " in, or carry it over with a TaskDecorator.")
            .via(lost.chain())
            .related(body.isLambda() ? submitter : null);
      }
    }
  }
}
