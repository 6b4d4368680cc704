package dev.threadlint.checks.rules.futures;

import dev.threadlint.checks.analysis.futures.Stages;
import dev.threadlint.checks.analysis.pools.Pools;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;

/** Which asynchronous stages run on the common pool. */
final class DefaultExecutors {
  private DefaultExecutors() {}

  /** Whether a stage's method takes an executor. */
  static boolean takesExecutor(MethodRef stage) {
    return stage.parameterTypes().contains(Pools.EXECUTOR);
  }

  /** Whether a call is a stage that runs on the common pool. */
  static boolean usesCommonPool(Program program, Call call) {
    if (!program.is(call, Role.ASYNC_STAGE)) {
      return false;
    }
    int position = call.target().parameterTypes().indexOf(Pools.EXECUTOR);
    return position >= 0
        ? Values.of(program).alwaysFrom(call.argument(position), Role.COMMON_POOL)
        : !hasOwnDefault(program, call) && !forwards(program, call);
  }

  /** A stage made from a future with its own default is taken to keep it. */
  private static boolean hasOwnDefault(Program program, Call call) {
    for (Call stage = call;
        stage != null && Stages.isStage(program, stage);
        stage = Values.callOf(stage.receiver())) {
      if (overridesDefault(program, stage.target().owner())
          || overridesDefault(program, stage.receiver().type())) {
        return true;
      }
    }
    return false;
  }

  private static boolean overridesDefault(Program program, String type) {
    MethodInfo method =
        program.resolve(new MethodRef(type, "defaultExecutor", "()L" + Pools.EXECUTOR + ";"));
    return method != null && !program.isJdk(method.owner().name());
  }

  /** Whether the call is an override of a stage passing itself on, which is its caller's choice. */
  private static boolean forwards(Program program, Call call) {
    MethodInfo method = call.body().method();
    return method.name().equals(call.name())
        && program.library().roles(method.ref()).has(Role.ASYNC_STAGE);
  }
}
