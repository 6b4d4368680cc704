package dev.threadlint.checks.rules.spring;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.threadlint.checks.analysis.spring.Advice;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Candidate;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Trigger;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;

/** Reports an {@code @Async} method that does nothing but hand its work to another executor. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "An @Async method only hands its work to another executor",
    severity = BugPattern.SeverityLevel.WARNING,
    linkType = BugPattern.LinkType.NONE,
    suppressionAnnotations = {})
public final class NestedAsync extends Rule {
  @Override
  protected void check(Unit unit) {
    for (Call call : unit.calls(Role.ASYNC_STAGE)) {
      MethodInfo method = call.body().method();
      if (!call.hasReceiver()
          && (call.name().equals("supplyAsync") || call.name().equals("runAsync"))
          && !call.body().isLambda()
          && When.isAsync(unit.program(), method)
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

  /** An asynchronous stage in an {@code @Async} method. */
  @AutoService(Trigger.class)
  public static final class When implements Trigger {
    static boolean isAsync(Program program, MethodInfo method) {
      return Advice.of(program).on(method, method.owner().name(), Role.ASYNC) != null;
    }

    @Override
    public boolean fires(Candidate method) {
      return method.calls(Role.ASYNC_STAGE) && isAsync(method.program(), method.method());
    }
  }
}
