package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.objects.Configuration;
import dev.threadlint.checks.analysis.pools.CommonPool;
import dev.threadlint.checks.analysis.pools.Pools;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The tasks that a call gives to the common pool. Stages of a future have a rule of their own. */
final class CommonPoolTasks {
  private CommonPoolTasks() {}

  /** The code that a call, or the helper that it is of, has the common pool run. */
  static List<Body> givenBy(Program program, Call call) {
    if (program.is(call, Role.COMMON_POOL_TASK)) {
      return hasNoExecutor(program, call)
          ? Callbacks.of(program).codeOf(call.argument(0), call.target().parameterTypes().get(0))
          : List.of();
    } else if (program.is(call, Role.SUBMITS_TASK)) {
      return submitsToIt(program, call) ? tasksOf(program, call) : List.of();
    }
    List<Body> tasks = Callbacks.of(program).submitted(call);
    return !tasks.isEmpty()
            && Callees.of(program).of(call).stream().anyMatch(helper -> passesOn(program, helper))
        ? tasks
        : List.of();
  }

  private static boolean hasNoExecutor(Program program, Call build) {
    Call start = build;
    while (start.hasReceiver() && start.receiver() instanceof Value.Result earlier) {
      start = earlier.call();
    }
    return !start.hasReceiver()
        && start.target().owner().equals(build.target().owner())
        && Configuration.of(program, start).lacks("executor");
  }

  private static boolean submitsToIt(Program program, Call call) {
    Value executor = program.is(call, Role.ASYNC_STAGE) ? null : Pools.executorOf(program, call);
    return executor != null && CommonPool.choiceOf(program, executor) != null;
  }

  private static boolean passesOn(Program program, Body helper) {
    return helper.calls().stream()
        .anyMatch(
            call -> submitsToIt(program, call) && call.argument(0) instanceof Value.Parameter);
  }

  private static List<Body> tasksOf(Program program, Call submission) {
    Set<Body> tasks = new LinkedHashSet<>(Callbacks.of(program).submitted(submission));
    for (Body lambda : submission.body().outermost().withLambdas()) {
      if (lambda.isLambda() && Tasks.of(program).submittersOf(lambda).contains(submission)) {
        tasks.add(lambda);
      }
    }
    Value task = submission.argument(0);
    if (task instanceof Value.Result adapted
        && adapted.call().target().owner().equals(Pools.FORK_JOIN_TASK)) {
      tasks.addAll(Tasks.of(program).givenTo(adapted.call()));
    }
    for (String kind : List.of("RecursiveTask", "RecursiveAction")) {
      if (program.isSubtype(task.type(), "java/util/concurrent/" + kind)) {
        tasks.addAll(Callbacks.of(program).codeOf(task, "java/util/concurrent/" + kind));
      }
    }
    return List.copyOf(tasks);
  }
}
