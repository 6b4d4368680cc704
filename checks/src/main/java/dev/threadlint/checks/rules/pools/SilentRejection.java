package dev.threadlint.checks.rules.pools;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.objects.Configuration;
import dev.threadlint.checks.analysis.objects.Creation;
import dev.threadlint.checks.analysis.pools.Pools;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;
import java.util.Objects;

/** Reports rejection handlers that drop a task and tell nobody. */
public final class SilentRejection implements Rule {
  private static final String HANDLER = "java/util/concurrent/RejectedExecutionHandler";
  private static final List<String> POLICIES =
      List.of("AbortPolicy", "CallerRunsPolicy", "DiscardPolicy", "DiscardOldestPolicy");
  private static final String METHOD = "rejectedExecution";
  private static final String EMPTY = "the rejection handler is empty, so it drops tasks silently";
  private static final String REMEDY =
      "At peak load work vanishes, and whoever waits for it hangs. Use AbortPolicy or"
          + " CallerRunsPolicy, or count and log what is dropped.";

  @Override
  public void check(Unit unit) {
    for (Call call : unit.calls(Role.DISCARDS_TASKS)) {
      ClassInfo subclass = Creation.isSuperCall(call) ? call.body().method().owner() : null;
      // A subclass that overrides the policy is judged by its own method.
      if (subclass == null
          ? !isForShutdown(unit.program(), call) && !isOneOfAllPolicies(unit.program(), call)
          : subclass.methods(METHOD).isEmpty()) {
        String policy = Names.simple(call.target().owner());
        unit.report(
            subclass == null ? new Place.AtStep(call) : new Place.AtType(subclass),
            policy,
            policy + " drops tasks silently",
            REMEDY);
      }
    }
    for (Body body : unit.bodies()) {
      for (Value.Lambda lambda : body.lambdas()) {
        if (lambda.type().equals(HANDLER) && doesNothing(unit.program(), lambda.body())) {
          unit.report(new Place.AtLambda(lambda.body()), METHOD, EMPTY, REMEDY);
        }
      }
      MethodInfo method = body.method();
      if (!body.isLambda() && isHandler(unit.program(), method) && body.steps().isEmpty()) {
        unit.report(
            Names.isAnonymous(method.owner().name())
                ? new Place.AtType(method.owner())
                : new Place.AtMethod(method),
            METHOD,
            EMPTY,
            REMEDY);
      }
    }
  }

  /**
   * A scheduler rejects only after shutdown, and this one is set up for tasks that need not run.
   */
  private static boolean isForShutdown(Program program, Call policy) {
    List<Use> uses = Use.ofResult(policy);
    return uses.size() == 1
        && uses.get(0).step() instanceof Call user
        && Values.of(program)
            .alwaysFrom(user.receiver(), pool -> dropsTasks(Configuration.of(program, pool)));
  }

  /** A parser or table of settings offers each of the JDK's policies, and sets none on a pool. */
  private static boolean isOneOfAllPolicies(Program program, Call policy) {
    MethodInfo method = policy.body().method();
    // In source, each constant of an enum has an initialiser of its own.
    List<String> types =
        Objects.requireNonNull(program.type(method.owner().name())).methods().stream()
            .filter(
                part ->
                    method.isInitialiser()
                        ? part.isInitialiser() && part.isStatic() == method.isStatic()
                        : part.ref().equals(method.ref()))
            .flatMap(part -> part.outline().calls().stream())
            .map(MethodRef::owner)
            .toList();
    return types.stream().map(Names::simple).toList().containsAll(POLICIES)
        && types.stream().noneMatch(type -> program.isSubtype(type, Pools.EXECUTOR));
  }

  private static boolean dropsTasks(Configuration scheduler) {
    return scheduler
            .argumentsOf("setExecuteExistingDelayedTasksAfterShutdownPolicy")
            .contains(new Value.Constant(0))
        || scheduler.argumentsOf("setRemoveOnCancelPolicy").contains(new Value.Constant(1));
  }

  private static boolean doesNothing(Program program, Body lambda) {
    List<Body> targets =
        lambda.steps().size() == 1 && lambda.calls().size() == 1
            ? Callees.of(program).of(lambda.calls().get(0))
            : List.of();
    return lambda.steps().isEmpty() || (targets.size() == 1 && targets.get(0).steps().isEmpty());
  }

  private static boolean isHandler(Program program, MethodInfo method) {
    return method.name().equals(METHOD) && program.isSubtype(method.owner().name(), HANDLER);
  }
}
