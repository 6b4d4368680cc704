package dev.threadlint.checks.analysis.pools;

import dev.threadlint.checks.analysis.objects.Configuration;
import dev.threadlint.checks.analysis.objects.Creation;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Annotation;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What grows without limit in a pool under load. */
public enum Growth {
  QUEUE,
  THREADS;

  private static final String SPRING_FACTORY =
      "org/springframework/scheduling/concurrent/ThreadPoolExecutorFactoryBean";
  private static final String BOOT_POOL =
      "org/springframework/boot/task/ThreadPoolTaskExecutorBuilder";
  private static final String BOOT_OLD_POOL = "org/springframework/boot/task/TaskExecutorBuilder";
  private static final String BOOT_SIMPLE =
      "org/springframework/boot/task/SimpleAsyncTaskExecutorBuilder";
  private static final String SPRING_SCHEDULER =
      "org/springframework/scheduling/concurrent/SimpleAsyncTaskScheduler";
  private static final String BOOT_SCHEDULER =
      "org/springframework/boot/task/SimpleAsyncTaskSchedulerBuilder";
  private static final List<String> CONFIGURED =
      List.of(
          Pools.JDK_POOL,
          Pools.SPRING_POOL,
          SPRING_FACTORY,
          Pools.SPRING_SIMPLE,
          BOOT_POOL,
          BOOT_OLD_POOL,
          BOOT_SIMPLE,
          SPRING_SCHEDULER,
          BOOT_SCHEDULER,
          Pools.HUTOOL_BUILDER);

  /** Whether a method starts a pool whose limits depend on its arguments or set-up. */
  public static boolean dependsOnSetUp(Program program, MethodRef method) {
    return method.isConstructor()
        ? !Collections.disjoint(program.supertypes(method.owner()), CONFIGURED)
        : method.name().equals("create") && method.owner().equals(Pools.HUTOOL_BUILDER);
  }

  /** The growth that a call answers for; null if it makes no pool, or one with limits. */
  public static @Nullable Growth at(Program program, Call call) {
    Roles roles = program.roles(call);
    if (roles.has(Role.POOL_WITH_UNBOUNDED_QUEUE)) {
      return QUEUE;
    } else if (roles.has(Role.POOL_WITH_UNBOUNDED_THREADS)) {
      return THREADS;
    } else if (!dependsOnSetUp(program, call.target())) {
      return null;
    }
    Creation creation = Creation.of(program, call);
    return creation.answersFor(each -> of(program, each) != null) ? of(program, creation) : null;
  }

  private static @Nullable Growth of(Program program, Creation creation) {
    Values values = Values.of(program);
    Call call = creation.call();
    String type = creation.target().owner();
    if (type.equals(Pools.JDK_POOL)) {
      return values.isMaxValue(creation.argument(1))
              && !isLimited(values, Configuration.of(program, call), "setMaximumPoolSize")
          ? THREADS
          : null;
    }
    Configuration setUp =
        CONFIGURED.contains(type) && isSetUpInCode(program, call)
            ? Configuration.of(program, call)
            : null;
    if (setUp == null
        || !setUp.isComplete()
        || (type.endsWith("Builder") && setUp.lacks("build", "buildFinalizable", "configure"))) {
      return null;
    }
    return switch (type) {
      case Pools.SPRING_SIMPLE, BOOT_SIMPLE, SPRING_SCHEDULER, BOOT_SCHEDULER ->
          ofSimpleExecutor(program, creation, setUp);
      case Pools.HUTOOL_BUILDER -> isLimited(values, setUp, "setMaxPoolSize") ? null : THREADS;
      default -> ofSpringPool(values, setUp);
    };
  }

  /**
   * A subclass is set up by whoever makes it, unless it is a bean; Boot may bind a bean's setters.
   */
  private static boolean isSetUpInCode(Program program, Call call) {
    MethodInfo method = call.body().method();
    boolean subclass = Creation.isSuperCall(call);
    List<Annotation> annotations = subclass ? method.owner().annotations() : method.annotations();
    return (!subclass || program.library().roles(annotations).has(Role.BEAN))
        && annotations.stream().noneMatch(each -> each.type().endsWith("/ConfigurationProperties"));
  }

  private static @Nullable Growth ofSpringPool(Values values, Configuration setUp) {
    if (!setUp.lacks("customizers", "additionalCustomizers", "createQueue")) {
      return null;
    }
    List<Value> capacities = setUp.argumentsOf("setQueueCapacity", "queueCapacity");
    if (capacities.stream().allMatch(values::isMaxValue)) {
      return QUEUE;
    }
    // The maximum size is Integer.MAX_VALUE unless it is set, and counts once the queue is full.
    return isLimited(values, setUp, "setMaxPoolSize", "maxPoolSize") ? null : THREADS;
  }

  private static @Nullable Growth ofSimpleExecutor(
      Program program, Creation creation, Configuration setUp) {
    return isLimited(Values.of(program), setUp, "setConcurrencyLimit", "concurrencyLimit")
            || !setUp.lacks("customizers", "additionalCustomizers")
            || ThreadFactories.mayBeVirtual(program, creation, setUp)
        ? null
        : THREADS;
  }

  private static boolean isLimited(Values values, Configuration setUp, String... setters) {
    return setUp.argumentsOf(setters).stream()
        .map(values::number)
        .anyMatch(limit -> limit == null || (limit >= 0 && limit < Integer.MAX_VALUE));
  }
}
