package dev.threadlint.checks.rules.pools;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.objects.Creation;
import dev.threadlint.checks.analysis.objects.Escapes;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;

/** Reports rejection handlers that drop a task and tell nobody. */
public final class SilentRejection implements Rule {
  private static final String HANDLER = "java/util/concurrent/RejectedExecutionHandler";

  private static final String SCHEDULER = "java/util/concurrent/ScheduledExecutorService";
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
      if (subclass == null || subclass.methods(METHOD).isEmpty()) {
        String policy = Names.simple(call.target().owner());
        unit.report(
                subclass == null ? new Place.AtStep(call) : new Place.AtType(subclass),
                policy,
                policy + " drops tasks silently",
                REMEDY)
            .restsOn(
                subclass == null ? rejects(unit.program(), Use.ofResult(call)) : Evidence.SHOWN);
      }
    }
    for (Body body : unit.bodies()) {
      for (Value.Lambda lambda : body.lambdas()) {
        if (lambda.type().equals(HANDLER) && doesNothing(unit.program(), lambda.body())) {
          unit.report(new Place.AtLambda(lambda.body()), METHOD, EMPTY, REMEDY)
              .restsOn(rejects(unit.program(), Use.in(body, lambda)));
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

  /** Shown if the handler is the only one that some pool is given, and that pool can be full. */
  private static Evidence rejects(Program program, List<Use> handler) {
    Values values = Values.of(program);
    String doubt = "nothing shows that a pool is given it";
    for (Use use : Escapes.of(program, handler, each -> false).escapes()) {
      if (use.step() instanceof Call user && use.parameterType().equals(HANDLER)) {
        if (values.origins(user.argument(use.position())).size() > 1) {
          doubt = "it is one of several handlers to choose from";
        } else if (program.isSubtype(user.target().owner(), SCHEDULER)
            || values.alwaysFrom(user.receiver(), pool -> isNeverFull(program, pool))) {
          doubt = "its pool's queue has no limit, so it rejects tasks only after its shutdown";
        } else {
          return Evidence.SHOWN;
        }
      }
    }
    return Evidence.suspected(doubt);
  }

  private static boolean isNeverFull(Program program, Call pool) {
    Value queue = Creation.of(program, pool).argument("java/util/concurrent/BlockingQueue");
    return program.isSubtype(pool.result().type(), SCHEDULER)
        || Values.of(program).alwaysFrom(queue, Role.UNBOUNDED_QUEUE);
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
