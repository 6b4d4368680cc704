package dev.threadlint.checks.rules.pools;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.threadlint.checks.analysis.pools.Configuration;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Candidate;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Trigger;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reports pools whose queue or number of threads has no limit. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "A thread pool has no limit on its queue or its threads",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE,
    suppressionAnnotations = {})
public final class UnboundedExecutor extends Rule {
  private static final String POOL = "java/util/concurrent/ThreadPoolExecutor";
  private static final String SPRING_POOL =
      "org/springframework/scheduling/concurrent/ThreadPoolTaskExecutor";
  private static final String SPRING_FACTORY =
      "org/springframework/scheduling/concurrent/ThreadPoolExecutorFactoryBean";
  private static final String SPRING_SIMPLE =
      "org/springframework/core/task/SimpleAsyncTaskExecutor";
  private static final String BOOT_POOL =
      "org/springframework/boot/task/ThreadPoolTaskExecutorBuilder";
  private static final String BOOT_OLD_POOL = "org/springframework/boot/task/TaskExecutorBuilder";
  private static final String BOOT_SIMPLE =
      "org/springframework/boot/task/SimpleAsyncTaskExecutorBuilder";
  private static final String HUTOOL = "cn/hutool/core/thread/ExecutorBuilder";

  private enum Growth {
    QUEUE("queues tasks without limit", "Under load the backlog grows until the heap is full."),
    THREADS(
        "starts threads without limit",
        "Under load it starts threads until the JVM can make no more.");

    final String fault;
    final String harm;

    Growth(String fault, String harm) {
      this.fault = fault;
      this.harm = harm;
    }
  }

  @Override
  protected void check(Unit unit) {
    for (Call call : unit.calls()) {
      MethodRef target = Creations.constructorOf(call);
      Growth growth = growth(unit.program(), call, target);
      if (growth != null && !Creations.isAnonymousSuper(call)) {
        unit.report(
            Creations.placeOf(call, unit),
            target.display(),
            target.display() + " " + growth.fault,
            growth.harm + " Give the pool a maximum size, a bounded queue and a rejection policy.");
      }
    }
  }

  private static @Nullable Growth growth(Program program, Call call, MethodRef target) {
    Roles roles = program.library().roles(target);
    if (roles.has(Role.POOL_WITH_UNBOUNDED_QUEUE)) {
      return Growth.QUEUE;
    } else if (roles.has(Role.POOL_WITH_UNBOUNDED_THREADS)) {
      return Growth.THREADS;
    } else if (!target.isConstructor() && !target.name().equals("create")) {
      return null;
    }
    return switch (target.owner()) {
      case POOL -> ofJdkPool(program, call);
      case SPRING_POOL, SPRING_FACTORY, BOOT_POOL, BOOT_OLD_POOL -> ofSpringPool(program, call);
      case SPRING_SIMPLE, BOOT_SIMPLE -> ofSimpleExecutor(program, call);
      case HUTOOL ->
          call.body().calls().stream().anyMatch(each -> each.name().startsWith("build"))
                  && !isLimited(program, Configuration.of(program, call), "setMaxPoolSize")
              ? Growth.THREADS
              : null;
      default -> null;
    };
  }

  private static @Nullable Growth ofJdkPool(Program program, Call call) {
    List<Value> arguments = Creations.argumentsOf(call);
    return Values.of(program).isMaxValue(arguments.get(1))
            && Configuration.of(program, call).argumentsOf("setMaximumPoolSize").isEmpty()
        ? Growth.THREADS
        : null;
  }

  private static @Nullable Growth ofSpringPool(Program program, Call call) {
    Configuration setUp = setUp(program, call);
    if (setUp == null) {
      return null;
    }
    Values values = Values.of(program);
    List<Value> capacities = setUp.argumentsOf("setQueueCapacity", "queueCapacity");
    if (capacities.stream().allMatch(values::isMaxValue)) {
      return Growth.QUEUE;
    }
    boolean handsOff =
        capacities.stream().map(values::number).allMatch(size -> size != null && size <= 0);
    return handsOff && !isLimited(program, setUp, "setMaxPoolSize", "maxPoolSize")
        ? Growth.THREADS
        : null;
  }

  private static @Nullable Growth ofSimpleExecutor(Program program, Call call) {
    Configuration setUp = setUp(program, call);
    if (setUp == null || isLimited(program, setUp, "setConcurrencyLimit", "concurrencyLimit")) {
      return null;
    }
    Values values = Values.of(program);
    List<Value> factories = new ArrayList<>(setUp.argumentsOf("setThreadFactory"));
    factories.addAll(call.arguments());
    boolean virtual =
        setUp.argumentsOf("setVirtualThreads", "virtualThreads").stream()
                .anyMatch(flag -> !Objects.equals(values.number(flag), 0L))
            || factories.stream()
                .anyMatch(each -> values.alwaysFrom(each, Role.VIRTUAL_THREAD_FACTORY));
    return virtual ? null : Growth.THREADS;
  }

  /** How a Spring executor is set up; null if that is not all to be seen in the code. */
  private static @Nullable Configuration setUp(Program program, Call call) {
    boolean bound =
        call.body().method().annotations().stream()
            .anyMatch(annotation -> annotation.type().endsWith("/ConfigurationProperties"));
    // A subclass is set up by whoever makes it.
    if (bound || call.dispatch() == Call.Dispatch.DIRECT) {
      return null;
    }
    Configuration setUp = Configuration.of(program, call);
    return setUp.isComplete() ? setUp : null;
  }

  private static boolean isLimited(Program program, Configuration setUp, String... setters) {
    return setUp.argumentsOf(setters).stream()
        .map(Values.of(program)::number)
        .anyMatch(limit -> limit == null || (limit >= 0 && limit < Integer.MAX_VALUE));
  }

  /** Any making of a pool. */
  @AutoService(Trigger.class)
  public static final class When implements Trigger {
    private static final Set<String> TYPES =
        Set.of(
            POOL,
            SPRING_POOL,
            SPRING_FACTORY,
            SPRING_SIMPLE,
            BOOT_POOL,
            BOOT_OLD_POOL,
            BOOT_SIMPLE,
            HUTOOL);

    @Override
    public boolean fires(Candidate method) {
      return method.calls(Role.POOL_WITH_UNBOUNDED_QUEUE)
          || method.calls(Role.POOL_WITH_UNBOUNDED_THREADS)
          || method.calls(
              call ->
                  (call.isConstructor() || call.name().equals("create"))
                      && TYPES.contains(call.owner()));
    }
  }
}
