package dev.threadlint.checks.rules.locks;

import dev.threadlint.checks.analysis.calls.Throwing;
import dev.threadlint.checks.analysis.exits.Leak;
import dev.threadlint.checks.analysis.exits.SkippedCalls;
import dev.threadlint.checks.analysis.locks.ReceiverNames;
import dev.threadlint.checks.analysis.objects.Escapes;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Results;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;

/** Reports a task's {@code countDown()} that an exception in its work skips. */
public final class CountDownOutsideFinally implements Rule {
  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    for (Call call : unit.calls(Role.COUNT_DOWN)) {
      List<Call> counts = new ArrayList<>(unit.calls(Role.COUNT_DOWN));
      counts.removeIf(
          other ->
              !other.body().equals(call.body())
                  || !Values.of(program).same(other.receiver(), call.receiver()));
      Flow flow = call.body().flow();
      if (counts.stream().anyMatch(other -> other.site().inFinally()) || flow.isHandler(call)) {
        continue;
      }
      Leak skip = SkippedCalls.byException(program, call, counts);
      Tasks tasks = Tasks.of(program);
      if (skip != null && tasks.isOnlyRunBy(call.body(), tasks::isTask)) {
        String name = ReceiverNames.nameOf(call);
        unit.report(
                call,
                name,
                "'" + name + "' is not counted down when " + skip.describe(),
                "Whoever awaits it then hangs, or times out. Count down in a finally around the"
                    + " task's work.")
            .related(skip.cause())
            .restsOn(skip.evidence())
            .restsOn(marksTheEnd(program, call, skip, counts))
            .restsOn(failureEndsTask(program, call.body()))
            .restsOn(isAwaitedForGood(program, call));
      }
    }
  }

  /** A signal before more work means "started", and one in {@code if (work()) …} "succeeded". */
  private static Evidence marksTheEnd(Program program, Call call, Leak skip, List<Call> counts) {
    Flow flow = call.body().flow();
    if (skip.cause() instanceof Call work && flow.canReturnAfter(work, counts::contains)) {
      return Evidence.suspected("the task can also end without it, so it may signal success");
    }
    for (Step step : flow.after(call)) {
      if (step.index() > call.index()
          && step instanceof Call later
          && !later.site().inFinally()
          && !flow.isHandler(later)
          && !(later.name().equals("close")
              && program.isSubtype(later.target().owner(), "java/lang/AutoCloseable"))
          && Throwing.of(program).evidence(later).isShown()) {
        return Evidence.suspected("more work follows it, so it may signal a start");
      }
    }
    return Evidence.SHOWN;
  }

  /** The callers of a helper may catch what it throws, and count down for it. */
  private static Evidence failureEndsTask(Program program, Body body) {
    for (Call caller : Tasks.of(program).callersOf(body)) {
      if (!caller.site().caught().isEmpty()
          || caller.body().calls().stream().anyMatch(other -> program.is(other, Role.COUNT_DOWN))) {
        return Evidence.suspected(
            caller.body().method().ref().display() + " may deal with the failure");
      }
    }
    return Evidence.SHOWN;
  }

  /**
   * Where every {@code await} in sight has a time limit and heeds it, a missing signal reports the
   * failure.
   */
  private static Evidence isAwaitedForGood(Program program, Call call) {
    Value latch = call.receiver();
    Escapes uses =
        latch instanceof Value.Field field
            ? Escapes.ofField(program, field)
            : latch instanceof Value.Result made ? Escapes.ofResult(program, made.call()) : null;
    List<Call> waits = new ArrayList<>(uses == null ? List.of() : uses.calls());
    waits.removeIf(wait -> !program.is(wait, Role.WAIT));
    return Evidence.shownIf(
        waits.isEmpty()
            || waits.stream()
                .anyMatch(wait -> program.is(wait, Role.UNTIMED_WAIT) || Results.isIgnored(wait)),
        "it is awaited with a time limit, whose end is handled");
  }
}
