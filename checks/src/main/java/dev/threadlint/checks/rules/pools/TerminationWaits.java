package dev.threadlint.checks.rules.pools;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.pools.Pools;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds tasks that wait for their own executor to end, which it cannot while they run. Methods of
 * the project that wrap the executor are seen through.
 *
 * <pre>{@code
 * pool.submit(() -> { pool.shutdown(); pool.awaitTermination(5, SECONDS); });
 * }</pre>
 */
final class TerminationWaits {
  private static final String SERVICE = "java/util/concurrent/ExecutorService";

  private final Program program;
  private final Values values;
  private final Callees callees;

  /**
   * A task's wait for the end of its pool.
   *
   * @param calls from the call in the task down to the wait
   */
  record Wait(Value pool, List<Call> calls, Evidence evidence) {}

  TerminationWaits(Program program) {
    this.program = program;
    this.values = Values.of(program);
    this.callees = Callees.of(program);
  }

  /** How the task that a call submits waits for the end of that executor, or null. */
  @Nullable Wait inTaskOf(Call submission) {
    Value pool = poolOf(submission);
    for (Body task : pool == null ? List.<Body>of() : Tasks.of(program).givenTo(submission)) {
      Wait wait = search(task, value -> value, Objects.requireNonNull(pool), new HashSet<>());
      if (wait != null) {
        return wait;
      }
    }
    return null;
  }

  /** The executor that a call hands its task to, itself or through a wrapper; or null. */
  private @Nullable Value poolOf(Call call) {
    String descriptor = call.target().descriptor();
    if (program.is(call, Role.SUBMITS_TASK)) {
      return Pools.executorOf(program, call);
    } else if (!(descriptor.startsWith("(Ljava/lang/Runnable;")
            || descriptor.startsWith("(Ljava/util/concurrent/Callable;"))
        || !program.isOwn(call.target().owner())) {
      return null;
    }
    for (Body wrapper : callees.of(call)) {
      for (Step use : wrapper.uses(new Value.Parameter(wrapper, 0, ""))) {
        Value pool = use instanceof Call inner ? Pools.executorOf(program, inner) : null;
        if (pool != null) {
          return values.bind(pool, call, wrapper);
        }
      }
    }
    return null;
  }

  /** {@code bind} puts a value of the body in the terms of the code that submits the task. */
  private @Nullable Wait search(Body body, UnaryOperator<Value> bind, Value pool, Set<Body> seen) {
    for (Call call : seen.add(body) ? body.calls() : List.<Call>of()) {
      if (awaitsEnd(call)) {
        if (isSame(bind.apply(values.simplify(call.receiver())), pool)) {
          return new Wait(pool, List.of(call), Evidence.SHOWN);
        }
      } else if (program.isOwn(call.target().owner()) && isGiven(call, bind, pool)) {
        List<Body> targets = callees.of(call);
        for (Body target : targets) {
          Wait deeper =
              search(target, value -> bind.apply(values.bind(value, call, target)), pool, seen);
          if (deeper != null) {
            Evidence runs =
                Evidence.shownIf(
                    targets.size() == 1,
                    "only some implementations of " + call.target().display() + " wait");
            return new Wait(
                pool,
                Stream.concat(Stream.of(call), deeper.calls.stream()).toList(),
                runs.and(deeper.evidence));
          }
        }
      }
    }
    return null;
  }

  private boolean awaitsEnd(Call call) {
    return (call.name().equals("awaitTermination") || call.name().equals("close"))
        && program.isSubtype(call.target().owner(), SERVICE)
        && (!program.isOwn(call.target().owner()) || !call.name().equals("close"));
  }

  /**
   * Whether a callee can get at the pool: it is given the pool or its holder, or a static has it.
   */
  private boolean isGiven(Call call, UnaryOperator<Value> bind, Value pool) {
    if (Values.root(pool) instanceof Value.Field shared) {
      return Names.topLevel(shared.owner()).equals(Names.topLevel(call.target().owner()));
    }
    for (Value part = pool; part != null; ) {
      for (Value operand : call.operands()) {
        if (isSame(bind.apply(values.simplify(operand)), part)) {
          return true;
        }
      }
      part = part instanceof Value.Field field ? field.base() : null;
    }
    return false;
  }

  /** An anonymous task names the object around it as {@code Outer.this}. */
  private static boolean isSame(@Nullable Value left, @Nullable Value right) {
    if (left instanceof Value.This one && right instanceof Value.This other) {
      return one.type().equals(other.type());
    } else if (left instanceof Value.Field one
        && right instanceof Value.Field other
        && one.base() != null) {
      return one.name().equals(other.name()) && isSame(one.base(), other.base());
    }
    return left != null && left.equals(right);
  }
}
