package dev.threadlint.checks.rules.futures;

import dev.threadlint.checks.analysis.calls.Throwing;
import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.threads.Runners;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** Waits that are meant to have no end, or that nothing can hold up. */
public final class RoutineWaits {
  private static final Set<String> NETTY_STEPS = Set.of("bind", "connect", "closeFuture");
  private static final Set<String> ENDED =
      Set.of("shutdown", "stopped", "terminated", "termination");
  private static final Set<String> SERVING =
      Set.of("main", "run", "wait", "await", "join", "block");

  private RoutineWaits() {}

  /** Whether a time limit would add nothing to a wait. */
  public static boolean includes(Program program, Call wait) {
    return isTestHook(wait)
        || isOfServer(wait)
        || joinsReader(program, wait)
        || isForShutdown(wait)
        || isForThreadStart(program, wait)
        || followsKill(wait)
        || takesLock(program, wait)
        || Runners.isMainThread(program, wait.body())
        || standsBy(program, wait);
  }

  /** A latch that is null except when a test or a debugger sets it. */
  private static boolean isTestHook(Call wait) {
    return wait.receiver() instanceof Value.Field hook
        && Names.hasWord(hook.name(), Set.of("debug", "test"))
        && wait.body().flow().isGuarded(wait, (truth, holds) -> truth.value().equals(hook));
  }

  /** A server's bind, accept and wait for the end; Netty's connect has a limit of its own. */
  private static boolean isOfServer(Call wait) {
    Call maker = Values.callOf(wait.receiver());
    return maker != null
        && (maker.target().owner().startsWith("io/netty/")
            ? NETTY_STEPS.contains(maker.name())
            : maker.target().owner().equals("java/nio/channels/AsynchronousServerSocketChannel"));
  }

  /** Joining the readers of a process that has ended. */
  private static boolean joinsReader(Program program, Call wait) {
    return program.isSubtype(wait.target().owner(), "java/lang/Thread")
        && wait.body().calls().stream()
            .anyMatch(call -> call.index() < wait.index() && call.name().equals("waitFor"));
  }

  /** A thread that stands by until someone else stops the service. */
  private static boolean isForShutdown(Call wait) {
    return wait.name().equals("await")
        && wait.receiver() instanceof Value.Field latch
        && Names.hasWord(latch.name(), ENDED)
        && Names.hasWord(wait.body().method().name(), SERVING);
  }

  /** A latch that a thread opens before it begins its work. */
  private static boolean isForThreadStart(Program program, Call wait) {
    if (!wait.name().equals("await")
        || !(Values.of(program).simplify(wait.receiver()) instanceof Value.Field latch)) {
      return false;
    }
    List<Call> signals =
        Use.ofField(program, latch).stream()
            .map(Use::callOnIt)
            .filter(call -> call != null && call.name().equals("countDown"))
            .toList();
    return !signals.isEmpty() && signals.stream().allMatch(signal -> opensTask(program, signal));
  }

  /** A semaphore that serves as a lock needs a limit no more than a {@code Lock} does. */
  private static boolean takesLock(Program program, Call wait) {
    return program.is(wait, Role.PERMIT_ACQUIRE)
        && wait.receiver() instanceof Value.Field permit
        && Names.hasWord(permit.name(), Set.of("lock", "mutex"))
        && Values.of(program)
            .alwaysFrom(
                permit, made -> Objects.equals(Values.of(program).number(made.argument(0)), 1L));
  }

  /** A process that was killed ends at once. */
  private static boolean followsKill(Call wait) {
    return wait.name().equals("waitFor")
        && wait.body()
            .flow()
            .isPrecededBy(
                wait, step -> step instanceof Call call && call.name().equals("destroyForcibly"));
  }

  /**
   * A thread of its own that waits for a signal, or once for other threads, holds up nobody; nor
   * does a worker that waits for its turn before each round.
   */
  private static boolean standsBy(Program program, Call wait) {
    if (program.is(wait, Role.FUTURE_RESULT) || wait.name().equals("waitFor")) {
      return false;
    }
    boolean signal = wait.receiver() instanceof Value.Field;
    return Runners.hasOwnThread(program, wait.body())
        ? signal || !NormalPaths.repeats(wait)
        : signal
            && wait.name().equals("await")
            && NormalPaths.repeats(wait)
            && opensTask(program, wait);
  }

  private static boolean opensTask(Program program, Call signal) {
    Body task = signal.body();
    Predicate<Step> work = step -> step instanceof Call call && Throwing.of(program).canThrow(call);
    return Tasks.isTask(program, task)
        && !task.flow().canReturnWithout(signal)
        && task.steps().subList(0, signal.index()).stream().noneMatch(work)
        && task.flow().after(signal).stream().anyMatch(work);
  }
}
