package dev.threadlint.checks.analysis.pools;

import dev.threadlint.checks.analysis.objects.Configuration;
import dev.threadlint.checks.analysis.objects.Creation;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The kinds of thread pool, and the code that makes and feeds them. */
public final class Pools {
  public static final String EXECUTOR = "java/util/concurrent/Executor";
  public static final String JDK_POOL = "java/util/concurrent/ThreadPoolExecutor";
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
    if (service != null
        && service.isNew()
        && Names.simple(service.target().owner()).equals("ExecutorCompletionService")) {
      return Values.of(program).simplify(service.argument(0));
    }
    return call.hasReceiver() && program.isSubtype(call.target().owner(), EXECUTOR)
        ? Values.of(program).simplify(call.receiver())
        : null;
  }

  /** Whether an executor's class is the project's, and takes a hand in how its tasks end. */
  public static boolean watchesTasks(Program program, Call submission) {
    Value executor = executorOf(program, submission);
    // Of the pools in a map, the one that stands in for a missing entry speaks for all.
    if (executor instanceof Value.Result lookUp && lookUp.call().name().equals("getOrDefault")) {
      executor = lookUp.call().argument(1);
    }
    for (Value origin :
        executor == null ? List.<Value>of() : Values.of(program).origins(executor)) {
      for (String name : program.supertypes(origin.type())) {
        ClassInfo type = program.isOwn(name) ? program.type(name) : null;
        if (type != null
            && (catches(type.methods(submission.name()))
                || !type.methods("afterExecute").isEmpty()
                || !type.methods("decorateTask").isEmpty())) {
          return true;
        }
      }
    }
    return false;
  }

  /** An override that does more than pass the task on is taken to guard it. */
  private static boolean catches(List<MethodInfo> overrides) {
    return overrides.stream().anyMatch(method -> method.outline().calls().size() > 1);
  }

  /**
   * Whether tasks may have to queue for an executor's threads. One that is not known is taken to.
   */
  public static boolean queuesTasks(Program program, Value executor) {
    for (Value origin : Values.of(program).origins(executor)) {
      Call call = Values.callOf(origin);
      if (program.isSubtype(origin.type(), "java/util/concurrent/ForkJoinPool")
          || program.isSubtype(origin.type(), SPRING_SIMPLE)
          || origin instanceof Value.Lambda
          || isDirect(origin)
          || (call != null && startsAtOnce(program, Creation.of(program, call)))) {
        return false;
      }
    }
    return true;
  }

  /** Whether a call hands its task to an executor that runs it on the calling thread. */
  public static boolean runsInCaller(Program program, Call submission) {
    Value executor = executorOf(program, submission);
    return executor != null
        && Values.of(program).origins(executor).stream().allMatch(Pools::isDirect);
  }

  private static boolean isDirect(Value executor) {
    if (executor instanceof Value.Lambda lambda) {
      return lambda.body().calls().stream().allMatch(call -> call.name().equals("run"));
    }
    String maker = executor instanceof Value.Result made ? made.call().name() : "";
    return maker.equals("newDirectExecutorService")
        || maker.equals("directExecutor")
        || executor.type().endsWith("/DirectExecutor")
        || executor.type().endsWith("/SyncTaskExecutor");
  }

  private static boolean startsAtOnce(Program program, Creation creation) {
    String name = creation.target().name();
    Values values = Values.of(program);
    if (creation.target().owner().equals(SPRING_POOL)) {
      return Configuration.of(program, creation.call()).argumentsOf("setQueueCapacity").stream()
          .anyMatch(size -> Objects.equals(values.number(size), 0L));
    }
    return program.library().roles(creation.target()).has(Role.POOL_WITH_UNBOUNDED_THREADS)
        || name.endsWith("PerTaskExecutor")
        || name.equals("newWorkStealingPool")
        || values.alwaysFrom(
            creation.argument("java/util/concurrent/BlockingQueue"),
            queue -> queue.result().type().endsWith("/SynchronousQueue"));
  }
}
