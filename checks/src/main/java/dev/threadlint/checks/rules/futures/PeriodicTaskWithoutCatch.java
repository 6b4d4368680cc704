package dev.threadlint.checks.rules.futures;

import dev.threadlint.checks.analysis.objects.Escapes;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.Set;

/** Reports periodic tasks that one exception ends for good. */
public final class PeriodicTaskWithoutCatch implements Rule {
  @Override
  public void check(Unit unit) {
    for (Call call : unit.calls(Role.PERIODIC_TASK)) {
      TaskFailures tasks = new TaskFailures(unit.program());
      Failure failure = tasks.ofTaskOf(call);
      if (failure != null && !isWatched(unit.program(), call)) {
        unit.report(
                call,
                call.name(),
                "the task of "
                    + call.name()
                    + " does not catch its exceptions: "
                    + failure.source(),
                "The first one cancels all later runs. Catch and log around the whole body of the"
                    + " task.")
            .restsOn(failure.evidence())
            .restsOn(tasks.isUnwatched(call));
      }
    }
  }

  /** Whether the task's future is checked or handed on. One kept only to be cancelled is not. */
  private static boolean isWatched(Program program, Call schedule) {
    Escapes future = Escapes.ofResult(program, schedule);
    return !future.escapes().isEmpty()
        || future.uses().stream().anyMatch(use -> use.step().kind() == Step.Kind.RETURN)
        || future.calls().stream()
            .anyMatch(call -> !Set.of("cancel", "isCancelled", "getDelay").contains(call.name()));
  }
}
