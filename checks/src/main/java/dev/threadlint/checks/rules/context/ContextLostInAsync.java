package dev.threadlint.checks.rules.context;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.threadlint.checks.analysis.context.LostReads;
import dev.threadlint.checks.engine.Candidate;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Trigger;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;

/** Reports a read of request-bound state on a thread where nothing has set it. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "A task reads request-bound context that nothing has set on its thread",
    severity = BugPattern.SeverityLevel.WARNING,
    linkType = BugPattern.LinkType.NONE,
    suppressionAnnotations = {})
public final class ContextLostInAsync extends Rule {
  @Override
  protected void check(Unit unit) {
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

  /** A task or an {@code @Async} method that reads such state. */
  @AutoService(Trigger.class)
  public static final class When implements Trigger {
    @Override
    public boolean fires(Candidate method) {
      return LostReads.of(method.program()).mayBeIn(method.method());
    }
  }
}
