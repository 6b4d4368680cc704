package dev.threadlint.checks.analysis.pools;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.objects.Configuration;
import dev.threadlint.checks.analysis.objects.Creation;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.spring.Beans;
import dev.threadlint.checks.analysis.spring.Wiring;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which tasks get a virtual thread of their own. A pool that keeps a fixed number of virtual
 * threads gives them none.
 *
 * <pre>{@code
 * threads = Executors.newVirtualThreadPerTaskExecutor();
 * threads.submit(() -> send(mail)); // this call starts one, and the lambda runs on it
 * }</pre>
 */
public final class VirtualTasks {
  /** How many helpers, parameters, beans and wrappers in a row are followed. */
  private static final int MAX_DEPTH = 4;

  private final Program program;
  private final Values values;

  /** The threads that a call gives its task; of several ways, the first of these counts. */
  private enum Supply {
    OTHER,
    LIMITED,
    UNLIMITED;

    Supply and(Supply other) {
      return compareTo(other) <= 0 ? this : other;
    }
  }

  private VirtualTasks(Program program) {
    this.program = program;
    this.values = Values.of(program);
  }

  public static VirtualTasks of(Program program) {
    return program.analysis(VirtualTasks.class, VirtualTasks::new);
  }

  /** Whether a call runs its task on a new virtual thread: itself, by a helper or by a proxy. */
  public boolean startsOne(Call call) {
    return supplyOf(call, 0) != Supply.OTHER;
  }

  /** Whether it also starts one however many are running, as an executor with no limit does. */
  public boolean startsWithoutLimit(Call call) {
    return supplyOf(call, 0) == Supply.UNLIMITED;
  }

  /** Whether a call runs an {@code @Async} method on the executor that Spring Boot provides. */
  public boolean usesBootsExecutor(Call call) {
    Advice.Found async = Advice.of(program).on(call.target(), Role.ASYNC);
    if (async == null || !Advice.of(program).leavesThread(call)) {
      return false;
    }
    Wiring wiring = new Wiring(program, call.target().owner());
    return async.annotation().text("value", "").isEmpty()
        && wiring.defaultExecutors().isEmpty()
        && wiring.ofType(Pools.EXECUTOR).isEmpty();
  }

  /** The code that a call hands to another thread: its functions, or its {@code @Async} method. */
  public List<Body> tasksOf(Call call) {
    return Advice.of(program).leavesThread(call)
        ? Callees.of(program).of(call)
        : Callbacks.of(program).submitted(call);
  }

  /** A call of the module that starts a virtual thread in this very body; null if none does. */
  public @Nullable Call starterOf(Body task) {
    Tasks tasks = Tasks.of(program);
    for (Call call : tasks.submittersOf(task)) {
      if (startsOne(call)) {
        return call;
      }
    }
    MethodInfo method = task.method();
    if (!task.isLambda() && Advice.of(program).on(method.ref(), Role.ASYNC) != null) {
      for (Call call : tasks.callersOf(task)) {
        if (Advice.of(program).leavesThread(call) && startsOne(call)) {
          return call;
        }
      }
    }
    return null;
  }

  /** A call that starts a virtual thread on which a body runs, at any depth; null if none does. */
  public @Nullable Call starterAbove(Body body) {
    List<Body> open = new ArrayList<>(List.of(body));
    Set<Body> seen = new HashSet<>(open);
    for (int i = 0; i < open.size(); i++) {
      Call starter = starterOf(open.get(i));
      if (starter != null) {
        return starter;
      }
      for (Call call : Tasks.of(program).callersOf(open.get(i))) {
        if (!Advice.of(program).leavesThread(call) && seen.add(call.body())) {
          open.add(call.body());
        }
      }
    }
    return null;
  }

  private Supply supplyOf(Call call, int depth) {
    String user = call.body().method().owner().name();
    if (program.is(call, Role.SUBMITS_TASK)) {
      Value executor = Pools.executorOf(program, call);
      if (program.is(call, Role.VIRTUAL_TASK)) {
        return Supply.UNLIMITED;
      }
      return executor == null && !call.hasReceiver()
          ? Supply.OTHER
          : supplyOf(executor == null ? call.receiver() : executor, user, depth);
    }
    Advice.Found async = Advice.of(program).on(call.target(), Role.ASYNC);
    if (async != null && Advice.of(program).leavesThread(call)) {
      Wiring wiring = new Wiring(program, call.target().owner());
      String name = async.annotation().text("value", "");
      return ofBeans(name.isEmpty() ? wiring.defaultExecutors() : wiring.named(name), depth);
    }
    return depth < MAX_DEPTH && program.isOwn(call.target().owner())
        ? ofHelper(call, depth + 1)
        : Supply.OTHER;
  }

  /** A helper such as {@code void later(Runnable task) { threads.execute(task); }}. */
  private Supply ofHelper(Call call, int depth) {
    if (depth == 1 && Callbacks.of(program).submitted(call).isEmpty()) {
      return Supply.OTHER;
    }
    for (Body helper : Callees.of(program).of(call)) {
      for (Call inner : helper.calls()) {
        Value task = Tasks.of(program).argumentOf(inner);
        if (task instanceof Value.Parameter || task instanceof Value.Lambda) {
          Supply supply = supplyOf(inner, depth);
          if (supply != Supply.OTHER) {
            return supply;
          }
        }
      }
    }
    return Supply.OTHER;
  }

  /** Of an executor, a thread factory or a thread builder, as the class {@code user} names it. */
  private Supply supplyOf(Value source, String user, int depth) {
    Supply supply = depth > MAX_DEPTH ? Supply.OTHER : Supply.UNLIMITED;
    for (Value origin : values.origins(source)) {
      if (supply != Supply.OTHER) {
        supply = supply.and(ofOrigin(origin, source, user, depth + 1));
      }
    }
    return supply;
  }

  private Supply ofOrigin(Value origin, Value named, String user, int depth) {
    if (program.library().roles(origin.type()).has(Role.VIRTUAL_TASK)) {
      return Supply.UNLIMITED;
    } else if (origin instanceof Value.Result made) {
      return ofMaker(made.call(), user, depth);
    } else if (origin instanceof Value.Lambda lambda) {
      List<Call> calls = lambda.body().calls();
      return calls.size() == 1 ? supplyOf(calls.get(0), depth) : Supply.OTHER;
    }
    List<Call> callers =
        origin instanceof Value.Parameter given && !given.body().isLambda()
            ? Callees.of(program).callersOf(given.body().method())
            : List.of();
    if (callers.isEmpty()) {
      return ofInjected(origin, named, user, depth);
    }
    Supply supply = Supply.UNLIMITED;
    for (Call caller : callers) {
      Value argument = caller.argument(((Value.Parameter) origin).index());
      supply = supply.and(supplyOf(argument, caller.body().method().owner().name(), depth));
    }
    return supply;
  }

  private Supply ofInjected(Value origin, Value named, String user, int depth) {
    if (!Beans.of(program).isBeanCode(user)
        || (origin instanceof Value.Parameter given && origin.equals(named) && !isWired(given))) {
      return Supply.OTHER;
    }
    return ofBeans(new Wiring(program, user).candidatesFor(named), depth);
  }

  /** Whether the container fills a parameter in: that of a constructor or a bean's factory. */
  private boolean isWired(Value.Parameter parameter) {
    MethodInfo method = parameter.body().method();
    return method.isInitialiser()
        || program.library().roles(method.annotations()).has(Role.LIFECYCLE);
  }

  private Supply ofBeans(List<MethodInfo> factories, int depth) {
    Supply supply = factories.isEmpty() ? Supply.OTHER : Supply.UNLIMITED;
    for (MethodInfo factory : factories) {
      Body body = factory.body();
      if (body == null) {
        return Supply.OTHER;
      }
      for (Step returned : body.steps(Step.Kind.RETURN)) {
        supply = supply.and(supplyOf(returned.value(), factory.owner().name(), depth));
      }
    }
    return supply;
  }

  private Supply ofMaker(Call maker, String user, int depth) {
    Roles roles = program.roles(maker);
    Creation creation = Creation.of(program, maker);
    if (roles.has(Role.VIRTUAL_TASK) || roles.has(Role.VIRTUAL_THREAD_FACTORY)) {
      return Supply.UNLIMITED;
    } else if (Pools.isPerTask(program, creation) || roles.has(Role.POOL_WITH_UNBOUNDED_THREADS)) {
      return supplyOf(creation.argument(0), user, depth);
    } else if (program.isSubtype(maker.result().type(), Pools.SPRING_SIMPLE)) {
      return ofSimpleExecutor(maker);
    }
    // A library's adapter, as new TaskExecutorAdapter(threads), leaves the threads as they are.
    boolean adapts =
        !program.isOwn(maker.target().owner())
            && program.isSubtype(maker.argument(0).type(), Pools.EXECUTOR);
    if (adapts) {
      return supplyOf(maker.argument(0), user, depth);
    }
    return maker.name().equals("factory") && maker.hasReceiver()
        ? supplyOf(maker.receiver(), user, depth)
        : Supply.OTHER;
  }

  private Supply ofSimpleExecutor(Call maker) {
    // Boot's builder is set up on the way to its build().
    Call start = maker;
    while (start.hasReceiver() && start.receiver() instanceof Value.Result earlier) {
      start = earlier.call();
    }
    Configuration setUp = Configuration.of(program, start);
    if (!ThreadFactories.mayBeVirtual(program, Creation.of(program, start), setUp)) {
      return Supply.OTHER;
    }
    boolean limited =
        !setUp.isComplete()
            || !start.isNew()
            || !setUp.argumentsOf("setConcurrencyLimit", "concurrencyLimit").stream()
                .allMatch(limit -> Objects.equals(values.number(limit), -1L));
    return limited ? Supply.LIMITED : Supply.UNLIMITED;
  }
}
