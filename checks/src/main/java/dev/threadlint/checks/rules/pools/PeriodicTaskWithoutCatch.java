package dev.threadlint.checks.rules.pools;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.threadlint.checks.analysis.futures.LostFailures;
import dev.threadlint.checks.engine.Candidate;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Trigger;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.model.Role;

/** Reports periodic tasks that one exception ends for good. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "One exception ends a periodic task for good",
    severity = BugPattern.SeverityLevel.WARNING,
    linkType = BugPattern.LinkType.NONE,
    suppressionAnnotations = {})
public final class PeriodicTaskWithoutCatch extends Rule {
  @Override
  protected void check(Unit unit) {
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

  /** The scheduling of a task that may fail unnoticed. */
  @AutoService(Trigger.class)
  public static final class When implements Trigger {
    @Override
    public boolean fires(Candidate method) {
      return method.calls(Role.PERIODIC_TASK)
          && method.anyCall(LostFailures.of(method.program())::endsUnnoticed);
    }
  }
}
