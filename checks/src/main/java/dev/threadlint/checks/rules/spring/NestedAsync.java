package dev.threadlint.checks.rules.spring;

import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;

/** Reports an {@code @Async} method that does nothing but hand its work to another executor. */
public final class NestedAsync implements Rule {
  @Override
  public void check(Unit unit) {
    for (Call call : unit.calls(Role.ASYNC_STAGE)) {
      MethodInfo method = call.body().method();
      if (!call.hasReceiver()
          && (call.name().equals("supplyAsync") || call.name().equals("runAsync"))
          && !call.body().isLambda()
          && isAsync(unit.program(), method)
          && isWholeBody(call)) {
        unit.report(
            call,
            call.name(),
            "@Async method '" + method.name() + "' only hands its work to " + call.name(),
            "Each call takes two threads, and the work leaves the method's pool. Do the work in the"
                + " method, or drop the annotation.");
      }
    }
  }

  /** Whether all else that the body does is to work out the call's arguments, and to return it. */
  private static boolean isWholeBody(Call call) {
    for (Step step : call.body().steps()) {
      boolean part =
          step instanceof Call other
              ? Values.derives(call.result(), other.result()::equals)
              : step.kind() == Step.Kind.RETURN && step.value().equals(call.result());
      if (!part) {
        return false;
      }
    }
    return true;
  }

  private static boolean isAsync(Program program, MethodInfo method) {
    return Advice.of(program).on(method, method.owner().name(), Role.ASYNC) != null;
  }
}
