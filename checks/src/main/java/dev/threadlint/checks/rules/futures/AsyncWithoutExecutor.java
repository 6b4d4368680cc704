package dev.threadlint.checks.rules.futures;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.threadlint.checks.analysis.futures.DefaultExecutors;
import dev.threadlint.checks.engine.Candidate;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Trigger;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.model.Role;
import java.util.List;

/** Reports stages of a {@code CompletableFuture} that run on the common pool. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "An asynchronous stage runs on the common pool",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE,
    suppressionAnnotations = {})
public final class AsyncWithoutExecutor extends Rule {
  @Override
  protected void check(Unit unit) {
    for (Call call : unit.calls(Role.ASYNC_STAGE)) {
      if (DefaultExecutors.usesCommonPool(unit.program(), call)) {
        boolean given = DefaultExecutors.takesExecutor(call.target());
        unit.report(
                call,
                call.name(),
                call.name()
                    + (given
                        ? " is given the common pool"
                        : " has no executor, so it runs on the common pool"),
                "The whole JVM shares that small pool, and one blocking task stalls the rest. Pass a"
                    + " bounded executor of your own.")
            .fix(given ? List.of() : ExecutorFix.of(unit, call));
      }
    }
  }

  /** A stage on the common pool. */
  @AutoService(Trigger.class)
  public static final class When implements Trigger {
    @Override
    public boolean fires(Candidate method) {
      return method.calls(Role.ASYNC_STAGE)
          && method.anyCall(call -> DefaultExecutors.usesCommonPool(method.program(), call));
    }
  }
}
