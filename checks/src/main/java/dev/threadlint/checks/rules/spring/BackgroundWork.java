package dev.threadlint.checks.rules.spring;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.pools.Pools;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The calls that start work on another thread, and whether their method waits for that work. */
final class BackgroundWork {
  private static final String SCOPE = "java/util/concurrent/StructuredTaskScope";

  private final Program program;

  private BackgroundWork(Program program) {
    this.program = program;
  }

  static BackgroundWork of(Program program) {
    return program.analysis(BackgroundWork.class, BackgroundWork::new);
  }

  /** Whether a call itself submits a task, makes a thread or runs an {@code @Async} method. */
  boolean startsWork(Call call) {
    if (call.isNew() && program.isSubtype(call.target().owner(), "java/lang/Thread")) {
      return !Tasks.of(program).makesShutdownHook(call);
    }
    return (program.is(call, Role.SUBMITS_TASK) && !call.target().isConstructor())
        || Advice.of(program).leavesThread(call);
  }

  /**
   * Whether the method, or whoever lends it the executor, waits for the work that a call starts.
   */
  boolean isAwaited(Call handover) {
    // A scope's owner must close it, which waits for its forks.
    return program.is(handover, Role.WAIT)
        || program.is(handover, Role.STREAM_STAGE)
        || program.isSubtype(handover.target().owner(), SCOPE)
        || isAwaitedHere(handover)
        || isClosedByCallers(handover, Pools.executorOf(program, handover), new HashSet<>());
  }

  /** As for a helper in {@code try (var pool = …) { submitAll(pool, files); }}. */
  private boolean isClosedByCallers(Call user, @Nullable Value executor, Set<Call> seen) {
    if (!(executor instanceof Value.Parameter given)
        || given.body().isLambda()
        || !seen.add(user)) {
      return false;
    }
    List<Call> callers = Callees.of(program).callersOf(given.body().method());
    for (Call caller : callers) {
      Value argument = caller.argument(given.index());
      if (!isEndedAfter(caller, argument) && !isClosedByCallers(caller, argument, seen)) {
        return false;
      }
    }
    return !callers.isEmpty();
  }

  private boolean isEndedAfter(Call user, Value executor) {
    return user.body().outermost().uses(executor).stream()
        .anyMatch(use -> use instanceof Call wait && waitsForTasks(wait) && follows(wait, user));
  }

  private boolean isAwaitedHere(Call handover) {
    boolean collected = handover.body().isLambda() || isCollected(handover);
    for (Body body : handover.body().outermost().withLambdas()) {
      for (Call call : body.calls()) {
        if (program.is(call, Role.FUTURE_RESULT)) {
          Value future = call.hasReceiver() ? call.receiver() : call.argument(0);
          if (follows(call, handover) && (collected || isResultOf(future, handover))) {
            return true;
          }
        } else if (waitsForTasks(call) && follows(call, handover) && !endsAnother(call, handover)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether the method returns the future of the work, which leaves the waiting to its caller. */
  boolean isReturned(Call handover) {
    Body method = handover.body().outermost();
    String type = method.method().ref().returnType();
    boolean future =
        program.isSubtype(type, "java/util/concurrent/Future")
            || program.isSubtype(type, "java/util/concurrent/CompletionStage");
    return future
        || (!handover.isNew()
            && type.startsWith("java/util/")
            && !handover.target().returnType().equals("V")
            && (handover.body().isLambda() || isCollected(handover)));
  }

  /** A latch, a thread's or pool's end, or a queue of results; not a permit or room in a queue. */
  private boolean waitsForTasks(Call call) {
    return program.is(call, Role.WAIT)
        && !program.is(call, Role.PERMIT_ACQUIRE)
        && !call.name().startsWith("put")
        && !call.name().startsWith("offer");
  }

  /**
   * The end of an executor that the method has made says nothing of work that went to a field's.
   */
  private boolean endsAnother(Call wait, Call handover) {
    return wait.receiver() instanceof Value.Result made
        && program.is(made.call(), Role.CREATES_POOL)
        && (Advice.of(program).leavesThread(handover)
            || Pools.executorOf(program, handover) instanceof Value.Field);
  }

  /** Whether a wait comes after a hand-over, and is not part of a task. */
  private boolean follows(Call wait, Call handover) {
    if (wait.body().equals(handover.body())) {
      return wait.index() > handover.index();
    }
    return !wait.body().isLambda() || Tasks.of(program).submittersOf(wait.body()).isEmpty();
  }

  private static boolean isResultOf(Value future, Call handover) {
    return Values.derives(future, handover.result()::equals);
  }

  /** Whether the work's future, or a later stage of it, is stored or passed on. */
  private static boolean isCollected(Call handover) {
    for (Step step : handover.body().steps()) {
      List<Value> passed =
          step instanceof Call call
              ? call.arguments()
              : step.kind() == Step.Kind.WRITE ? List.of(step.value()) : List.of();
      if (passed.stream().anyMatch(value -> isResultOf(value, handover))) {
        return true;
      }
    }
    return false;
  }
}
