package dev.threadlint.checks.rules.futures;

import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.model.Role;

/** Reports stages of a {@code CompletableFuture} that run on the common pool. */
public final class AsyncWithoutExecutor implements Rule {
  @Override
  public void check(Unit unit) {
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
                + " bounded executor of your own.");
      }
    }
  }
}
