package dev.threadlint.checks.analysis.pools;

import dev.threadlint.checks.analysis.objects.Configuration;
import dev.threadlint.checks.analysis.objects.Creation;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The kinds of thread pool, and the code that makes and feeds them. */
public final class Pools {
  public static final String EXECUTOR = "java/util/concurrent/Executor";
  public static final String JDK_POOL = "java/util/concurrent/ThreadPoolExecutor";
  public static final String COMPLETION_SERVICE = "java/util/concurrent/ExecutorCompletionService";
  public static final String FORK_JOIN_TASK = "java/util/concurrent/ForkJoinTask";
  static final String JDK_FACTORIES = "java/util/concurrent/Executors";
  static final String SPRING_POOL =
      "org/springframework/scheduling/concurrent/ThreadPoolTaskExecutor";
  static final String SPRING_SIMPLE = "org/springframework/core/task/SimpleAsyncTaskExecutor";
  static final String HUTOOL_BUILDER = "cn/hutool/core/thread/ExecutorBuilder";

  private Pools() {}

  /** Whether a method may make an executor: it is modelled so, or is a constructor of one. */
  public static boolean mayMake(Program program, MethodRef method) {
    return program.library().roles(method).has(Role.CREATES_POOL)
        || Creation.constructs(program, method, EXECUTOR);
  }

  /** Whether a creation is that of a pool which must be shut down. */
  public static boolean isPool(Program program, Creation creation) {
    return program.library().roles(creation.target()).has(Role.CREATES_POOL);
  }

  /** The executor that a call hands work to, or null. */
  public static @Nullable Value executorOf(Program program, Call call) {
    if (!program.is(call, Role.SUBMITS_TASK)) {
      return null;
    }
    int position = call.target().parameterTypes().indexOf(EXECUTOR);
    if (position >= 0) {
      return Values.of(program).simplify(call.argument(position));
    }
    Call service = Values.callOf(call.receiver());
    if (service != null && service.isNew() && service.target().owner().equals(COMPLETION_SERVICE)) {
      return Values.of(program).simplify(service.argument(0));
    }
    return call.hasReceiver() && program.isSubtype(call.target().owner(), EXECUTOR)
        ? Values.of(program).simplify(call.receiver())
        : null;
  }

  /**
   * Whether tasks may have to queue for an executor's threads. One that is not known is taken to.
   */
  public static boolean queuesTasks(Program program, Value executor) {
    for (Value origin : Values.of(program).origins(executor)) {
      Call call = Values.callOf(origin);
      if (program.isSubtype(origin.type(), SPRING_SIMPLE)
          || origin instanceof Value.Lambda
          || isDirect(program, origin)
          || (call != null && startsAtOnce(program, Creation.of(program, call)))) {
        return false;
      }
    }
    return true;
  }

  /**
   * Whether an executor may be a fork-join pool, whose threads help while they wait for a future.
   */
  public static boolean mayBeForkJoin(Program program, Value executor) {
    for (Value origin : Values.of(program).origins(executor)) {
      if (program.isSubtype(origin.type(), "java/util/concurrent/ForkJoinPool")
          || (origin instanceof Value.Result made
              && made.call().name().equals("newWorkStealingPool"))) {
        return true;
      }
    }
    return false;
  }

  /** Whether a call hands its task to an executor that runs it on the calling thread. */
  public static boolean runsInCaller(Program program, Call submission) {
    Value executor = executorOf(program, submission);
    return executor != null
        && Values.of(program).origins(executor).stream().allMatch(each -> isDirect(program, each));
  }

  /** As {@code Runnable::run}, and Guava's and Spring's executors of that kind. */
  private static boolean isDirect(Program program, Value executor) {
    if (executor instanceof Value.Lambda lambda) {
      Tasks tasks = Tasks.of(program);
      return lambda.body().calls().stream()
          .map(call -> program.resolve(call.target()))
          .allMatch(method -> method != null && tasks.isTaskMethod(method));
    }
    Call maker = Values.callOf(executor);
    return executor.type().equals("org/springframework/core/task/SyncTaskExecutor")
        || (maker != null
            && maker.target().owner().equals("com/google/common/util/concurrent/MoreExecutors")
            && Set.of("directExecutor", "newDirectExecutorService").contains(maker.name()))
        || executor.type().equals("com/google/common/util/concurrent/DirectExecutor");
  }

  /** Whether a creation is that of an executor which starts a thread for each task. */
  public static boolean isPerTask(Program program, Creation creation) {
    return program.isJdk(creation.target().owner())
        && creation.target().name().endsWith("PerTaskExecutor");
  }

  private static boolean startsAtOnce(Program program, Creation creation) {
    Values values = Values.of(program);
    if (creation.target().owner().equals(SPRING_POOL)) {
      return Configuration.of(program, creation.call()).argumentsOf("setQueueCapacity").stream()
          .anyMatch(size -> Objects.equals(values.number(size), 0L));
    }
    return program.library().roles(creation.target()).has(Role.POOL_WITH_UNBOUNDED_THREADS)
        || isPerTask(program, creation)
        || values.alwaysFrom(
            creation.argument("java/util/concurrent/BlockingQueue"),
            queue ->
                program.isSubtype(queue.result().type(), "java/util/concurrent/SynchronousQueue"));
  }
}
