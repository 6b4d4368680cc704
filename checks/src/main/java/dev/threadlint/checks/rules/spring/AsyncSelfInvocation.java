package dev.threadlint.checks.rules.spring;

import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;

/** Reports a call of an {@code @Async} method that passes by the proxy, and so runs at once. */
public final class AsyncSelfInvocation implements Rule {
  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    if (unit.settings().has(Option.ASPECTJ) || !program.library().isPresent(Role.ASYNC)) {
      return;
    }
    Advice advice = Advice.of(program);
    for (Call call : unit.calls()) {
      Advice.Found async = advice.bypassedBy(call, Role.ASYNC);
      if (async != null
          && (!async.onType() || advice.canBeAsync(call.target()))
          && !isHandedToExecutor(program, call.body())) {
        unit.report(
            call,
            call.name(),
            "@Async method '"
                + call.name()
                + "' is called on this, so it runs on the caller's thread",
            "Only a call through the bean's proxy is asynchronous. Move the method to another bean,"
                + " or hand the call to an executor.");
      }
    }
  }

  private static boolean isHandedToExecutor(Program program, Body body) {
    Tasks tasks = Tasks.of(program);
    for (Body task = body; task != null; task = tasks.outerOf(task)) {
      if (!tasks.submittersOf(task).isEmpty()) {
        return true;
      }
    }
    return false;
  }
}
