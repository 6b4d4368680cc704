package dev.threadlint.checks.rules.pools;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.futures.DoneFutures;
import dev.threadlint.checks.analysis.futures.Stages;
import dev.threadlint.checks.analysis.objects.OwnCalls;
import dev.threadlint.checks.analysis.pools.Pools;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.spring.Beans;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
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
  private static final String LATCH = "java/util/concurrent/CountDownLatch";

  private final Program program;
  private final Values values;
  private final Callees callees;
  private final Callbacks callbacks;

  /**
   * A wait on a pool's own thread.
   *
   * @param submission the call that gave the waiting task to the pool
   * @param pause the call by which a loop pauses, if the task polls
   */
  record SelfWait(Value pool, Call submission, @Nullable Call pause) {}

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
    return program.is(call, Role.WAIT) && call.target().owner().equals(LATCH);
  }

  /** How a call waits for the pool that it runs on, or null. */
  @Nullable SelfWait selfWait(Call wait) {
    boolean asks = asksIfDone(wait) || readsCounter(wait);
    Call pause = asks ? Polling.pauseFor(program, wait) : null;
    if (asks && pause == null) {
      return null;
    }
    for (Value pool : awaitedPools(wait)) {
      boolean starves =
          Pools.queuesTasks(program, pool)
              && (asks || isLatchWait(wait) || !Pools.mayBeForkJoin(program, pool));
      Call submission = starves ? submissionOf(wait.body(), pool) : null;
      if (submission != null && !DoneFutures.of(program).isDone(Stages.futureOf(wait), wait)) {
        return new SelfWait(pool, submission, pause);
      }
    }
    return null;
  }

  /**
   * Whether a call is {@code isDone}, or one of a helper that asks it, as {@code allDone(parts)}.
   */
  private boolean asksIfDone(Call call) {
    MethodRef target = call.target();
    if (!target.descriptor().endsWith(")Z") || program.is(call, Role.DONE_TEST)) {
      return program.is(call, Role.DONE_TEST);
    }
    MethodInfo helper =
        call.body().method().outline().loops() && program.inModule(target.owner())
            ? program.resolve(target)
            : null;
    return helper != null
        && helper.outline().calls().stream()
            .anyMatch(inner -> program.library().roles(inner).has(Role.DONE_TEST));
  }

  /** Whether a call reads a latch or an atomic that its own method has made. */
  private static boolean readsCounter(Call call) {
    return (call.name().equals("get") || call.name().equals("getCount"))
        && isCounter(call.target().owner())
        && call.body().method().outline().writesCode()
        && call.receiver() instanceof Value.Result made
        && made.call().isNew();
  }

  private static boolean isCounter(String type) {
    return type.equals(LATCH) || type.startsWith("java/util/concurrent/atomic/");
  }

  private List<Value> awaitedPools(Call wait) {
    List<Value> pools = new ArrayList<>();
    if (isBatch(wait)) {
      addPool(wait, pools);
    } else if (isLatchWait(wait) || readsCounter(wait)) {
      for (Body body : wait.body().withLambdas()) {
        for (Call call : body.calls()) {
          if (program.is(call, Role.SUBMITS_TASK) && countsDown(call, wait.receiver())) {
            addPool(call, pools);
          }
        }
      }
    } else if (isTakeOfResult(wait)) {
      addPoolsOfUses(wait.body().uses(wait.receiver()), pools);
    } else if (program.is(wait, Role.FUTURE_RESULT) || asksIfDone(wait)) {
      for (Call maker : makersOf(wait)) {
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

  /** A future in a field counts if the waiting method, or a helper of its, puts it there. */
  private List<Call> makersOf(Call wait) {
    Value future = program.roles(wait).isEmpty() ? wait.argument(0) : Stages.futureOf(wait);
    List<Call> makers = new ArrayList<>(Stages.upstreamOf(program, future));
    for (Value origin : Stages.originsOfElement(program, future)) {
      for (Call store :
          origin instanceof Value.Field ? OwnCalls.in(program, wait.body()) : List.<Call>of()) {
        if (store.hasReceiver()
            && !store.arguments().isEmpty()
            && store.receiver().equals(origin)) {
          makers.addAll(Stages.upstreamOf(program, store.value()));
        }
      }
    }
    return makers;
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
        boolean named = !task.isLambda() && !Names.isLocal(task.method().owner().name());
        if (program.is(call, Role.COUNT_DOWN)
            ? named || values.same(call.receiver(), latch)
            : !latch.type().equals(LATCH) && call.hasReceiver() && call.receiver().equals(latch)) {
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
                || isSamePool(executor, asGivenTo(submission.argument(0), frame.pool)))) {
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

  /**
   * A pool that a new object reaches by its fields, as the code in {@code new Job(pool)} names it.
   */
  private Value asGivenTo(Value object, Value pool) {
    Call creation = Values.callOf(object);
    if (creation == null
        || !creation.isNew()
        || !(pool instanceof Value.Field field)
        || field.base() == null) {
      return pool;
    } else if (!(field.base() instanceof Value.This)) {
      return new Value.Field(
          asGivenTo(object, field.base()), field.owner(), field.name(), field.type());
    }
    for (Value stored : values.sources(field)) {
      Value given = values.simplify(stored);
      if (Values.root(given) instanceof Value.Parameter parameter
          && parameter.body().method().ref().equals(creation.target())) {
        return values.bind(given, creation, parameter.body());
      }
    }
    return pool;
  }

  private void addCallers(Frame frame, Deque<Frame> open) {
    if (isOfOneRun(frame.pool)) {
      return;
    }
    for (Call call : callees.callersOf(frame.body.method())) {
      Value pool = asCallerNames(frame, call);
      boolean overridden =
          call.dispatch() == Call.Dispatch.DIRECT
              && !frame
                  .body
                  .method()
                  .ref()
                  .equals(Objects.requireNonNull(program.resolve(call.target())).ref());
      if (pool != null && !overridden && !Advice.of(program).leavesThread(call)) {
        open.add(new Frame(call.body(), pool));
      }
    }
  }

  /** Null where the call is on another object, which may have another pool in the same field. */
  private @Nullable Value asCallerNames(Frame frame, Call call) {
    Value root = Values.root(frame.pool);
    if (root instanceof Value.Parameter) {
      return values.bind(frame.pool, call, frame.body);
    } else if (!(root instanceof Value.This)
        || !call.hasReceiver()
        || values.simplify(call.receiver()) instanceof Value.This) {
      return frame.pool;
    }
    Value given = asGivenTo(call.receiver(), frame.pool);
    if (!given.equals(frame.pool)) {
      return given;
    }
    return frame.pool instanceof Value.Field field && Beans.of(program).isBeanCode(field.owner())
        ? field
        : null;
  }

  /** A pool that a method makes, or finds by its arguments, may be another each time it runs. */
  private static boolean isOfOneRun(Value pool) {
    return pool instanceof Value.Result result
        && (result.call().isNew()
            || !result.call().arguments().isEmpty()
            || Values.derives(pool, Value.Parameter.class::isInstance));
  }

  private boolean isSamePool(Value left, Value right) {
    if (left instanceof Value.Field field && right instanceof Value.Field && !left.equals(right)) {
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
