package dev.threadlint.checks.rules.pools;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.futures.DoneFutures;
import dev.threadlint.checks.analysis.futures.Stages;
import dev.threadlint.checks.analysis.pools.Pools;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds tasks that wait for other tasks of the pool that they run on. */
final class Starvation {

  private final Program program;
  private final Values values;
  private final Callees callees;
  private final Callbacks callbacks;

  /**
   * A wait on a pool's own thread.
   *
   * @param submission the call that gave the waiting task to the pool
   */
  record SelfWait(Value pool, Call submission) {}

  /** Code that may be a task, and the pool as that code names it. */
  private record Frame(Body body, Value pool) {}

  private Starvation(Program program) {
    this.program = program;
    this.values = Values.of(program);
    this.callees = Callees.of(program);
    this.callbacks = Callbacks.of(program);
  }

  static Starvation of(Program program) {
    return program.analysis(Starvation.class, Starvation::new);
  }

  private boolean isBatch(Call call) {
    return program.is(call, Role.WAIT) && program.is(call, Role.SUBMITS_TASK);
  }

  private boolean isTakeOfResult(Call call) {
    return call.name().equals("take")
        && program.isSubtype(call.target().owner(), "java/util/concurrent/CompletionService");
  }

  private boolean isLatchWait(Call call) {
    return program.is(call, Role.WAIT)
        && call.target().owner().equals("java/util/concurrent/CountDownLatch");
  }

  /** How a call waits for the pool that it runs on, or null. */
  @Nullable SelfWait selfWait(Call wait) {
    for (Value pool : awaitedPools(wait)) {
      Call submission = Pools.queuesTasks(program, pool) ? submissionOf(wait.body(), pool) : null;
      if (submission != null && !DoneFutures.of(program).isDone(Stages.futureOf(wait), wait)) {
        return new SelfWait(pool, submission);
      }
    }
    return null;
  }

  private List<Value> awaitedPools(Call wait) {
    List<Value> pools = new ArrayList<>();
    if (isBatch(wait)) {
      addPool(wait, pools);
    } else if (isLatchWait(wait)) {
      for (Body body : wait.body().withLambdas()) {
        for (Call call : body.calls()) {
          if (program.is(call, Role.SUBMITS_TASK) && countsDown(call, wait.receiver())) {
            addPool(call, pools);
          }
        }
      }
    } else if (isTakeOfResult(wait)) {
      addPoolsOfUses(wait.body().uses(wait.receiver()), pools);
    } else if (program.is(wait, Role.FUTURE_RESULT)) {
      for (Call maker : Stages.upstreamOf(program, Stages.futureOf(wait))) {
        if (maker.isNew()) {
          addPoolsOfUses(maker.body().uses(maker.result()), pools);
        } else if (!isBatch(maker)) {
          addPool(maker, pools);
        }
      }
      pools.replaceAll(pool -> asGivenToHelper(pool, wait));
    }
    return pools;
  }

  private void addPoolsOfUses(List<Step> uses, List<Value> pools) {
    for (Step use : uses) {
      if (use instanceof Call call) {
        addPool(call, pools);
      }
    }
  }

  /** A pool that is a parameter of the helper whose future is waited for. */
  private Value asGivenToHelper(Value pool, Call wait) {
    Call helper = Values.callOf(Stages.futureOf(wait));
    return helper != null
            && pool instanceof Value.Parameter parameter
            && callees.of(helper).contains(parameter.body())
        ? values.bind(pool, helper, parameter.body())
        : pool;
  }

  private void addPool(Call submission, List<Value> pools) {
    Optional.ofNullable(Pools.executorOf(program, submission)).ifPresent(pools::add);
  }

  private boolean countsDown(Call submission, Value latch) {
    for (Body task : callbacks.submitted(submission)) {
      for (Call call : task.calls()) {
        // A task of a named class has the latch in a field of its own.
        if (program.is(call, Role.COUNT_DOWN)
            && ((!task.isLambda() && !Names.isLocal(task.method().owner().name()))
                || values.same(call.receiver(), latch))) {
          return true;
        }
      }
    }
    return false;
  }

  /** The call that makes a body run on a pool, as a task or as something that a task calls. */
  private @Nullable Call submissionOf(Body start, Value pool) {
    Set<Body> seen = new HashSet<>();
    Deque<Frame> open = new ArrayDeque<>(List.of(new Frame(start, pool)));
    while (!open.isEmpty()) {
      Frame frame = open.remove();
      Body body = frame.body;
      if (!seen.add(body)) {
        continue;
      }
      for (Call submission : Tasks.of(program).submittersOf(body)) {
        Value executor = Pools.executorOf(program, submission);
        if (executor != null
            && (isSamePool(executor, frame.pool)
                || isSamePool(executor, asGivenToTask(frame.pool, submission)))) {
          return submission;
        }
      }
      Call runner = body.isLambda() ? callbacks.runnerOf(body) : null;
      if (runner != null) {
        open.add(new Frame(runner.body(), frame.pool));
      } else if (!body.isLambda() && !body.method().isInitialiser()) {
        addCallers(frame, open);
      }
    }
    return null;
  }

  /** A field of a task, as in {@code pool.submit(new Job(pool))}. */
  private Value asGivenToTask(Value pool, Call submission) {
    Call creation = Values.callOf(submission.argument(0));
    if (creation != null
        && creation.isNew()
        && pool instanceof Value.Field field
        && field.base() instanceof Value.This) {
      for (Value stored : values.sources(field)) {
        if (stored instanceof Value.Parameter parameter
            && parameter.body().method().ref().equals(creation.target())) {
          return values.bind(stored, creation, parameter.body());
        }
      }
    }
    return pool;
  }

  private void addCallers(Frame frame, Deque<Frame> open) {
    if (isOfOneRun(frame.pool)) {
      return;
    }
    for (Call call : callees.callersOf(frame.body.method())) {
      // Another object has another pool in the same field.
      boolean samePool =
          !(Values.root(frame.pool) instanceof Value.This)
              || values.simplify(call.receiver()) instanceof Value.This
              || !call.hasReceiver();
      boolean overridden =
          call.dispatch() == Call.Dispatch.DIRECT
              && !frame
                  .body
                  .method()
                  .ref()
                  .equals(Objects.requireNonNull(program.resolve(call.target())).ref());
      if (samePool && !overridden && !Advice.of(program).leavesThread(call)) {
        Value pool =
            frame.pool instanceof Value.Parameter
                ? values.bind(frame.pool, call, frame.body)
                : frame.pool;
        open.add(new Frame(call.body(), pool));
      }
    }
  }

  /** A pool that a method makes, or finds by its arguments, may be another each time it runs. */
  private static boolean isOfOneRun(Value pool) {
    return pool instanceof Value.Result result
        && (result.call().isNew()
            || !result.call().arguments().isEmpty()
            || Values.derives(pool, Value.Parameter.class::isInstance));
  }

  private boolean isSamePool(Value left, Value right) {
    if (left instanceof Value.Field field && right instanceof Value.Field) {
      FieldInfo declared = program.field(field);
      return declared != null
          && values.names(right, declared)
          && isOwnOrStatic(left)
          && isOwnOrStatic(right);
    }
    return left.equals(right)
        || (left instanceof Value.Result result
            && result.call().arguments().isEmpty()
            && values.same(left, right));
  }

  private static boolean isOwnOrStatic(Value field) {
    return Values.root(field) instanceof Value.This || Values.root(field) instanceof Value.Field;
  }
}
