package dev.threadlint.checks.rules.pools;

import dev.threadlint.checks.analysis.calls.Hops;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reports tasks that wait for other tasks of their own pool, or for that pool's end. */
public final class SamePoolWait implements Rule {
  @Override
  public void check(Unit unit) {
    Starvation starvation = Starvation.of(unit.program());
    TerminationWaits terminations = new TerminationWaits(unit.program());
    Set<Call> reported = new HashSet<>();
    for (Call call : unit.calls()) {
      Starvation.SelfWait forTask = starvation.selfWait(call);
      if (forTask != null) {
        reportWaitForTask(unit, call, forTask);
      }
      TerminationWaits.Wait forEnd = terminations.inTaskOf(call);
      if (forEnd != null && reported.add(forEnd.calls().get(0))) {
        reportWaitForEnd(unit, call, forEnd);
      }
    }
  }

  private static void reportWaitForTask(Unit unit, Call wait, Starvation.SelfWait found) {
    String pool = Values.describe(found.pool());
    Fault fault =
        unit.report(
            wait,
            pool,
            "a task of "
                + pool
                + (found.pause() == null ? " waits in " : " polls ")
                + wait.name()
                + " for another task of the same pool",
            "Once every thread waits like this, none is left to run what they wait for. Combine the"
                + " results without waiting, or run the inner work directly or on another pool.");
    fault.related(wait.equals(found.pause()) ? null : found.pause());
    Call submission = found.submission();
    if (submission.body().method().ref().equals(wait.body().method().ref())) {
      fault.related(submission);
    } else {
      fault.via(List.of(Hops.at(submission), Hops.at(wait)));
    }
  }

  private static void reportWaitForEnd(Unit unit, Call submission, TerminationWaits.Wait found) {
    String pool = Values.describe(found.pool());
    Call first = found.calls().get(0);

    unit.report(
            unit.bodies().contains(first.body()) ? first : submission,
            pool,
            "a task of " + pool + " waits in " + first.name() + " for that same executor to end",
            "An executor cannot end while one of its tasks runs, so the wait lasts its whole time"
                + " limit, or for ever. Only call shutdown here, and wait on another thread.")
        .via(found.calls().stream().map(Hops::at).toList())
        .restsOn(found.evidence());
  }
}
