package dev.threadlint.checks.rules.state;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.calls.Throwing;
import dev.threadlint.checks.analysis.threads.EntryPoints;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reports a wait for a signal that no path repeats, in its method or in the callers of that. */
public final class WaitNotInLoop implements Rule {
  @Override
  public void check(Unit unit) {
    for (Call wait : unit.calls(Role.MONITOR_WAIT)) {
      check(unit, wait);
    }
    for (Call wait : unit.calls(Role.CONDITION_WAIT)) {
      check(unit, wait);
    }
    for (Call wait : unit.calls(Role.WAIT)) {
      if (wait.target().descriptor().startsWith("(Ljava/util/concurrent/locks/Condition;")) {
        check(unit, wait);
      }
    }
  }

  private static void check(Unit unit, Call wait) {
    Program program = unit.program();
    // A Condition that forwards to another leaves the loop to its own callers.
    if (!program.library().roles(wait.body().method().ref()).has(Role.CONDITION_WAIT)
        && !isRepeated(program, wait, new HashSet<>())) {
      unit.report(
              wait,
              wait.name(),
              wait.name()
                  + "() is not in a loop, so the thread can go on while its condition is false",
              "A thread can wake without a signal. Test the condition again after each wake-up: while (!ready) { … }")
          .restsOn(
              Evidence.shownIf(
                  !isTimed(wait) || isActedOn(program, wait),
                  "the wait may time out anyway, and no call after it relies on the condition"))
          .restsOn(EntryPoints.of(program).runsConcurrently(wait));
    }
  }

  private static boolean isTimed(Call wait) {
    return wait.target().parameterTypes().contains("J");
  }

  private static boolean isActedOn(Program program, Call wait) {
    Flow flow = wait.body().flow();
    for (Step later : flow.after(wait)) {
      if (later instanceof Call call
          && !flow.isHandler(call)
          && Throwing.of(program).canThrow(call)) {
        return true;
      }
    }
    return false;
  }

  /** Recursion is a loop too. The callers of each body are asked once. */
  private static boolean isRepeated(Program program, Call call, Set<Body> seen) {
    Body body = call.body();
    for (Step later : body.flow().after(call)) {
      if (later.equals(call)
          || (later instanceof Call again && again.target().equals(body.method().ref()))) {
        return true;
      }
    }
    if (!seen.add(body)) {
      return true;
    } else if (body.isLambda()) {
      Call runner = Callbacks.of(program).runnerOf(body);
      return runner != null && isRepeated(program, runner, seen);
    }
    List<Call> callers = Callees.of(program).callersOf(body.method());
    for (Call caller : callers) {
      if (!isRepeated(program, caller, seen)) {
        return false;
      }
    }
    return !callers.isEmpty();
  }
}
