package dev.threadlint.checks.rules.pools;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.objects.ConcurrentMaps;
import dev.threadlint.checks.analysis.objects.OwnCalls;
import dev.threadlint.checks.analysis.threads.Lifecycle;
import dev.threadlint.checks.analysis.threads.OnceGuards;
import dev.threadlint.checks.analysis.threads.Runner;
import dev.threadlint.checks.analysis.threads.Singletons;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.threads.Threads;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Whether a pool is made anew for each request, message or run of a job.
 *
 * <pre>{@code
 * void doGet(…) { new Reply(response).send(); }
 * class Reply { final Timer clock = new Timer(); }
 * }</pre>
 */
final class PerRequest {
  private final Program program;

  PerRequest(Program program) {
    this.program = program;
  }

  /**
   * The way by which such code comes to a creation, past no test that lets it run once; or null.
   */
  @Nullable Runner wayTo(Call creation) {
    return wayTo(creation, step -> false);
  }

  private @Nullable Runner wayTo(Call creation, Predicate<Step> avoided) {
    Predicate<Step> closed = step -> runsOnce(step) || avoided.test(step);
    if (closed.test(creation)) {
      return null;
    }
    // A method that always makes its object's pool counts as start-up code, so its callers decide.
    List<Step> steps = new ArrayList<>(List.of(creation));
    steps.addAll(Tasks.of(program).callersOf(creation.body()));
    for (Step step : steps) {
      for (Runner runner :
          Threads.of(program).of(step, null, (each, object) -> closed.test(each))) {
        if (runner.isConcurrent() || isJob(runner.entry())) {
          return runner;
        }
      }
    }
    return null;
  }

  /** Whether each call of a public method, which is no constructor or callback, makes one. */
  boolean isForEachCall(Call creation) {
    for (Runner runner : Threads.of(program).of(creation, null, (step, object) -> runsOnce(step))) {
      MethodInfo entry = runner.entry().method();
      if (runner.kind() == Runner.Kind.CALLER
          && !entry.isInitialiser()
          && program.overridden(entry).isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /** Whether a creation is part of the making of a bean that each request or use gets anew. */
  boolean isInNarrowBean(Call creation) {
    MethodInfo method = creation.body().method();
    return !method.isStatic()
        && !creation.body().isLambda()
        && Lifecycle.of(program).starts(creation.body())
        && program.library().roles(method.owner().annotations()).has(Role.NARROW_SCOPE)
        && !Singletons.of(program).isShared(method.owner().name());
  }

  /**
   * The way by which each request stores a new pool over the last one, which nothing has shut down
   * or even looked at; or null.
   */
  @Nullable Runner replacing(Call creation, Step store) {
    if (creation.body().method().isInitialiser()
        || !(store.operands().get(0) instanceof Value.Field field)
        || !(field.base() == null || Singletons.of(program).isShared(field.owner()))) {
      return null;
    }
    Runner runner = wayTo(creation, step -> !isBlind(step, field));
    // A bean's public method may be its start, which its users call once.
    return runner == null || runner.kind() == Runner.Kind.BEAN ? null : runner;
  }

  /** Whether the method of a step neither tests the field nor ends any pool. */
  private boolean isBlind(Step step, Value.Field field) {
    NewPools pools = NewPools.of(program);
    for (Flow.Node node : step.body().flow().nodes()) {
      if (node.test && node.truth != null && Values.derives(node.truth.value(), field::equals)) {
        return false;
      }
    }
    return step.body().withLambdas().stream()
        .flatMap(body -> OwnCalls.in(program, body).stream())
        .noneMatch(pools::endsOne);
  }

  /** As behind {@code if (client == null)}, or in the function of {@code computeIfAbsent}. */
  private boolean runsOnce(Step step) {
    Call runner = Callbacks.of(program).runnerOf(step.body());
    return (runner != null && ConcurrentMaps.isCompute(runner.target()))
        || new OnceGuards(program).guardOf(step) != null
        || step.body().flow().isGuarded(step, (truth, holds) -> isMiss(truth.value(), holds));
  }

  /** A look-up in a map has found nothing, or a field is still null. */
  private boolean isMiss(Value tested, boolean holds) {
    return !holds
        && tested.alternatives().stream()
            .anyMatch(
                option ->
                    option instanceof Value.Result lookUp
                        ? program.isSubtype(lookUp.call().target().owner(), "java/util/Map")
                        : option instanceof Value.Field && option.type().length() > 1);
  }

  private boolean isJob(Body entry) {
    return program.library().labels(entry.method(), Role.HANDLER).contains("job")
        || Tasks.of(program).submittersOf(entry).stream()
            .anyMatch(call -> program.is(call, Role.PERIODIC_TASK));
  }
}
