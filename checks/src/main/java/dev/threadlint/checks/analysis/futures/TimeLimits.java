package dev.threadlint.checks.analysis.futures;

import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Whether a future is sure to end in time. */
public final class TimeLimits {

  private TimeLimits() {}

  /** Whether a future has a time limit when {@code at} is reached. */
  public static boolean isLimited(Program program, Value future, Step at) {
    Values values = Values.of(program);
    Predicate<Step> limits =
        step ->
            step instanceof Call call
                && program.is(call, Role.LIMITS_FUTURE)
                && values.same(call.receiver(), future);
    return endsInTime(program, future, new HashSet<>())
        || (at.body().steps().stream().anyMatch(limits)
            && at.body().flow().isPrecededBy(at, limits));
  }

  private static boolean endsInTime(Program program, Value future, Set<Call> seen) {

    List<Call> makers = new ArrayList<>();
    for (Value origin :
        future instanceof Value.Field ? Values.of(program).origins(future) : List.of(future)) {
      makers.addAll(Stages.makersOf(program, origin));
    }
    for (Call maker : makers) {
      if (!program.is(maker, Role.LIMITS_FUTURE)
          && !program.is(maker, Role.DONE_FUTURE)
          && !inheritsLimit(program, maker, seen)) {
        return false;
      }
    }
    return !makers.isEmpty();
  }

  /** A stage that composes waits for a further future, which the earlier limit does not cover. */
  private static boolean inheritsLimit(Program program, Call stage, Set<Call> seen) {
    List<Value> inputs = new ArrayList<>(Stages.inputsOf(program, stage));
    if (!inputs.isEmpty() && stage.name().contains("Compose")) {
      inputs.add(stage.argument(0));
    }
    return !inputs.isEmpty()
        && seen.add(stage)
        && inputs.stream().allMatch(input -> endsInTime(program, input, seen));
  }

  /** Whether the code that starts a future puts a limit on it, or on a stage made from it. */
  public static boolean isLimitedLater(Program program, Call start) {
    List<Use> uses = Use.ofResult(start);
    Set<Call> seen = new HashSet<>();
    for (int i = 0; i < uses.size(); i++) {
      Call call = uses.get(i).callOnIt();
      if (call != null
          && (program.is(call, Role.LIMITS_FUTURE)
              || (program.is(call, Role.FUTURE_RESULT) && !program.is(call, Role.UNTIMED_WAIT)))) {
        return true;
      } else if (call != null && Stages.isStage(program, call) && seen.add(call)) {
        uses.addAll(Use.ofResult(call));
      }
    }
    return false;
  }
}
