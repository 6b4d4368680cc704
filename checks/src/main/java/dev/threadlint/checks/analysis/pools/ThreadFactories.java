package dev.threadlint.checks.analysis.pools;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.objects.Configuration;
import dev.threadlint.checks.analysis.objects.Creation;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** What kind of threads a pool is told to make. */
public final class ThreadFactories {
  private static final String FACTORY = "java/util/concurrent/ThreadFactory";
  private static final String VIRTUAL_BUILDER = "java/lang/Thread$Builder$OfVirtual";
  private static final String GUAVA_BUILDER =
      "com/google/common/util/concurrent/ThreadFactoryBuilder";
  private static final Set<String> REUSING =
      Set.of(Pools.JDK_POOL, Pools.SPRING_POOL, "newFixedThreadPool", "newCachedThreadPool");

  private ThreadFactories() {}

  /** Whether a call makes a pool that keeps virtual threads for task after task. */
  public static boolean poolsVirtualThreads(Program program, Call call) {
    return Pools.mayMake(program, call.target())
        && Creation.of(program, call).answersFor(each -> poolsVirtualThreads(program, each));
  }

  private static boolean poolsVirtualThreads(Program program, Creation pool) {
    MethodRef target = pool.target();
    if (!REUSING.contains(target.isConstructor() ? target.owner() : target.name())) {
      return false;
    }
    Configuration setUp = Configuration.of(program, pool.call());
    return hasVirtualFactory(program, pool, setUp)
        || setUp.argumentsOf("setVirtualThreads").stream()
            .anyMatch(flag -> Objects.equals(Values.of(program).number(flag), 1L));
  }

  /** Whether an executor is, or by its configuration may be, one of virtual threads. */
  static boolean mayBeVirtual(Program program, Creation executor, Configuration setUp) {
    return hasVirtualFactory(program, executor, setUp)
        || setUp.argumentsOf("setVirtualThreads", "virtualThreads").stream()
            .anyMatch(flag -> !Objects.equals(Values.of(program).number(flag), 0L));
  }

  private static boolean hasVirtualFactory(Program program, Creation pool, Configuration setUp) {
    return isVirtual(program, pool.argument(FACTORY))
        || setUp.argumentsOf("setThreadFactory").stream()
            .anyMatch(each -> isVirtual(program, each));
  }

  private static boolean isVirtual(Program program, Value factory) {
    Values values = Values.of(program);
    Call getter = Values.callOf(factory);
    if ((getter != null && program.is(getter, Role.VIRTUAL_THREAD_FACTORY))
        || values.alwaysFrom(
            factory,
            maker ->
                program.is(maker, Role.VIRTUAL_THREAD_FACTORY)
                    || isOnVirtualBuilder(values, maker)
                    || wrapsVirtual(program, maker))) {
      return true;
    }
    List<Body> code = Callbacks.of(program).codeOf(factory, FACTORY);
    for (Body body : code) {
      for (Step returned : body.steps(Step.Kind.RETURN)) {
        if (!values.alwaysFrom(returned.value(), maker -> isOnVirtualBuilder(values, maker))) {
          return false;
        }
      }
    }
    return !code.isEmpty();
  }

  private static boolean isOnVirtualBuilder(Values values, Call call) {
    for (Call link : chainOf(call)) {
      if (link.target().owner().equals(VIRTUAL_BUILDER)
          || (link.hasReceiver()
              && values.alwaysFrom(
                  link.receiver(), start -> start.target().returnType().equals(VIRTUAL_BUILDER)))) {
        return true;
      }
    }
    return false;
  }

  private static boolean wrapsVirtual(Program program, Call maker) {
    return chainOf(maker).stream()
        .anyMatch(
            link ->
                link.name().equals("setThreadFactory")
                    && Values.of(program)
                        .alwaysFrom(link.argument(0), Role.VIRTUAL_THREAD_FACTORY));
  }

  /** A call, the call that gave its receiver, and so on. */
  private static List<Call> chainOf(Call last) {
    List<Call> chain = new ArrayList<>();
    for (Call link = last;
        link != null;
        link = link.hasReceiver() ? Values.callOf(link.receiver()) : null) {
      chain.add(link);
    }
    return chain;
  }

  /** Whether a call makes a pool whose threads get default names, though it could name them. */
  public static boolean leavesUnnamed(Program program, Call call) {
    return (Pools.mayMake(program, call.target()) || Growth.dependsOnSetUp(program, call.target()))
        && Creation.of(program, call).answersFor(each -> leavesUnnamed(program, each));
  }

  private static boolean leavesUnnamed(Program program, Creation pool) {
    MethodRef target = pool.target();
    List<String> parameters = target.parameterTypes();
    if (!canBeNamed(program, pool)
        || parameters.contains("java/lang/String")
        || offersChoice(program, pool.call())) {
      return false;
    }
    Configuration setUp = Configuration.of(program, pool.call());
    return (!parameters.contains(FACTORY) || isDefault(program, pool.argument(FACTORY)))
        && (setUp.isComplete() || program.isJdk(target.owner()))
        && setUp
            .argumentsOf(
                "setThreadFactory", "setThreadNamePrefix", "threadNamePrefix", "setBeanName")
            .isEmpty();
  }

  /**
   * A subclass that also has a constructor with a thread factory leaves the choice to its maker.
   */
  private static boolean offersChoice(Program program, Call call) {
    return Creation.isSuperCall(call)
        && Objects.requireNonNull(program.type(call.body().method().owner().name()))
            .methods(MethodRef.CONSTRUCTOR)
            .stream()
            .anyMatch(constructor -> constructor.ref().parameterTypes().contains(FACTORY));
  }

  private static boolean canBeNamed(Program program, Creation pool) {
    MethodRef target = pool.target();
    if (target.owner().startsWith("org/springframework/")) {
      // Spring names a bean's threads after the bean.
      return target.owner().contains("/ThreadPoolTask")
          && target.isConstructor()
          && !Creation.isSuperCall(pool.call())
          && !becomesBean(program, pool.call().body().method());
    } else if (target.owner().equals(Pools.JDK_FACTORIES)) {
      return !target.name().endsWith("PerTaskExecutor")
          && !target.name().equals("newWorkStealingPool");
    }
    return target.owner().equals(Pools.HUTOOL_BUILDER)
        ? !Pools.isPool(program, pool)
        : Pools.isPool(program, pool)
            && (program.isSubtype(target.owner(), Pools.JDK_POOL)
                || target.owner().endsWith("/ThreadUtil"));
  }

  private static boolean becomesBean(Program program, MethodInfo factory) {
    if (factory.isInitialiser() || factory.ref().returnType().equals("V")) {
      return false;
    }
    List<MethodInfo> methods = new ArrayList<>(List.of(factory));
    Callees.of(program).callersOf(factory).forEach(call -> methods.add(call.body().method()));
    return methods.stream()
        .anyMatch(method -> program.library().roles(method.annotations()).has(Role.LIFECYCLE));
  }

  private static boolean isDefault(Program program, Value factory) {
    return Values.of(program)
        .alwaysFrom(
            factory,
            maker -> {
              List<Call> chain = chainOf(maker);
              Call first = chain.get(chain.size() - 1);
              return maker.name().equals("defaultThreadFactory")
                  || (first.isNew()
                      && first.target().owner().equals(GUAVA_BUILDER)
                      && Configuration.of(program, first)
                          .lacks("setNameFormat", "setThreadFactory"));
            });
  }
}
