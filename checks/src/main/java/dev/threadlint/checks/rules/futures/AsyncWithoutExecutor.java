package dev.threadlint.checks.rules.futures;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Candidate;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Trigger;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;

/** Reports stages of a {@code CompletableFuture} that run on the common pool. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "An asynchronous stage runs on the common pool",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE,
    suppressionAnnotations = {})
public final class AsyncWithoutExecutor extends Rule {
  private static final String EXECUTOR = "java/util/concurrent/Executor";

  @Override
  protected void check(Unit unit) {
    Program program = unit.program();
    for (Call call : unit.calls(Role.ASYNC_STAGE)) {
      int position = call.target().parameterTypes().indexOf(EXECUTOR);
      boolean common =
          position >= 0
              ? Values.of(program).alwaysFrom(call.argument(position), Role.COMMON_POOL)
              : !hasOwnDefault(program, call) && !forwards(program, call);
      if (common) {
        unit.report(
                call,
                call.name(),
                call.name()
                    + (position >= 0
                        ? " is given the common pool"
                        : " has no executor, so it runs on the common pool"),
                "The whole JVM shares that small pool, and one blocking task stalls the rest. Pass a"
                    + " bounded executor of your own.")
            .fix(position >= 0 ? List.of() : ExecutorFix.of(unit, call));
      }
    }
  }

  private static boolean hasOwnDefault(Program program, Call call) {
    if (!call.hasReceiver()) {
      return false;
    }
    // A stage made from such a future is taken to keep its executor.
    for (Value future = call.receiver(); ; ) {
      Call earlier = Values.callOf(future);
      String type =
          earlier == null && future.equals(call.receiver()) ? call.target().owner() : future.type();
      if (overridesDefault(program, type) || overridesDefault(program, call.target().owner())) {
        return true;
      }
      if (earlier == null
          || !earlier.hasReceiver()
          || !program.isSubtype(earlier.target().owner(), "java/util/concurrent/CompletionStage")) {
        return false;
      }
      future = earlier.receiver();
    }
  }

  private static boolean overridesDefault(Program program, String type) {
    MethodInfo method =
        program.resolve(new MethodRef(type, "defaultExecutor", "()L" + EXECUTOR + ";"));
    return method != null && !program.isJdk(method.owner().name());
  }

  /** Whether the call is an override of a stage passing itself on, which is its caller's choice. */
  private static boolean forwards(Program program, Call call) {
    MethodInfo method = call.body().method();
    return method.name().equals(call.name())
        && program.library().roles(method.ref()).has(Role.ASYNC_STAGE);
  }

  /** Any asynchronous stage. */
  @AutoService(Trigger.class)
  public static final class When implements Trigger {
    @Override
    public boolean fires(Candidate method) {
      return method.calls(Role.ASYNC_STAGE);
    }
  }
}
