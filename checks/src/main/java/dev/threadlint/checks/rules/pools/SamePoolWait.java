package dev.threadlint.checks.rules.pools;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.threadlint.checks.analysis.calls.Hops;
import dev.threadlint.checks.analysis.futures.LostFailures;
import dev.threadlint.checks.analysis.pools.Starvation;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Candidate;
import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Trigger;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.model.Role;
import java.util.List;

/** Reports tasks that wait for other tasks of their own pool. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "A task waits for another task of its own pool",
    severity = BugPattern.SeverityLevel.WARNING,
    linkType = BugPattern.LinkType.NONE,
    suppressionAnnotations = {})
public final class SamePoolWait extends Rule {
  @Override
  protected void check(Unit unit) {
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

  /** A wait for a task, in a method that may be one. */
  @AutoService(Trigger.class)
  public static final class When implements Trigger {
    @Override
    public boolean fires(Candidate method) {
      if (!method.calls(Role.FUTURE_RESULT)
          && !(method.calls(Role.WAIT) && method.calls(Role.SUBMITS_TASK))) {
        return false;
      }
      // A class file hides what an anonymous class captures, and the elements of a varargs array.
      Starvation starvation = Starvation.of(method.program());
      boolean hidden =
          method.calls(Role.SUBMITS_TASK)
              && (Names.isAnonymous(method.method().owner().name()) || method.calls(Role.ALL_OF));
      return (method.calls(Role.SUBMITS_TASK) || method.calls(LostFailures::givesFuture))
          && method.anyCall(
              call ->
                  starvation.waitsForTasks(call)
                      && (hidden || starvation.selfWait(call, List.of()) != null));
    }
  }
}
