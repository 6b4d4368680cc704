package dev.threadlint.checks.rules.futures;

import dev.threadlint.checks.analysis.blocking.Blocking;
import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Hops;
import dev.threadlint.checks.analysis.pools.CommonPool;
import dev.threadlint.checks.analysis.pools.Pools;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;

/** Reports stages of a {@code CompletableFuture} that run on the common pool. */
public final class AsyncWithoutExecutor implements Rule {
  private static final String REMEDY =
      "The whole JVM shares that small pool, and one blocking task stalls the rest. Pass a"
          + " bounded executor of your own.";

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
            REMEDY);
      } else {
        checkDefault(unit, call);
      }
    }
  }

  /** The common pool as one choice of executor is fine for a stage, unless that blocks. */
  private static void checkDefault(Unit unit, Call stage) {
    Program program = unit.program();
    Value executor = Pools.executorOf(program, stage);
    Call choice = executor == null ? null : CommonPool.choiceOf(program, executor);
    if (choice == null) {
      return;
    }
    Blocking blocking = Blocking.of(program);
    for (Body task : Callbacks.of(program).submitted(stage)) {
      for (Blocking.Blocked blocked : blocking.among(task.calls(), blocking::holdsOthersUp)) {
        if (blocked.evidence().isShown()) {
          List<Hop> chain = new ArrayList<>(List.of(Hops.at(blocked.call())));
          chain.addAll(blocked.chain());
          unit.report(
                  stage,
                  stage.name(),
                  stage.name()
                      + " blocks on the common pool, which "
                      + choice.body().method().ref().display()
                      + " chooses for it",
                  REMEDY)
              .via(List.of(Hops.at(choice), Hops.at(stage)))
              .via(chain);
          return;
        }
      }
    }
  }
}
