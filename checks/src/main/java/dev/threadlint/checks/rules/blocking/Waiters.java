package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.blocking.Blocking;
import dev.threadlint.checks.analysis.blocking.LockUsers;
import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.locks.Hold;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds who needs a lock while its holder blocks. */
final class Waiters {
  private final Program program;
  private final List<LockUsers.User> others;

  Waiters(Program program, Hold hold, Call blocking) {
    this.program = program;
    this.others = new ArrayList<>(LockUsers.of(program).sharing(hold));
    others.removeIf(
        user ->
            user.hold().isOnlyTried(program)
                || user.hold().body().equals(blocking.body())
                || user.hold().body().equals(hold.body())
                || (hold.shared() && user.hold().shared()));
  }

  /** Another method that takes the lock, if possible one that does not block itself; or null. */
  @Nullable MethodInfo any() {
    Blocking blocking = Blocking.of(program);
    MethodInfo first = null;
    for (LockUsers.User user : others) {
      if (user.method().isInitialiser()) {
        continue;
      } else if (user.steps().stream()
          .noneMatch(step -> step instanceof Call call && blocking.mayBlock(call))) {
        return user.method();
      }
      first = first == null ? user.method() : first;
    }
    return first;
  }

  /**
   * The method that needs the lock before it can end a wait with no time limit; or null.
   *
   * <pre>{@code
   * synchronized void stop() { worker.join(); } // and the worker calls a synchronized method
   * synchronized void await() { done.await(); } // and done.countDown() is under the monitor
   * }</pre>
   */
  @Nullable MethodInfo awaitedBy(Call wait) {
    if (!wait.hasReceiver()
        || !program.is(wait, Role.UNTIMED_WAIT)
        || program.is(wait, Role.MONITOR_WAIT)
        || program.is(wait, Role.CONDITION_WAIT)) {
      return null;
    }
    Set<Body> awaited = codeRunBy(wait.receiver());
    for (LockUsers.User user : others) {
      if (awaited.contains(user.hold().body())
          || user.steps().stream().anyMatch(step -> opens(step, wait))) {
        return user.method();
      }
    }
    return null;
  }

  private boolean opens(Step step, Call wait) {
    return step instanceof Call call
        && program.is(call, Role.COUNT_DOWN)
        && wait.receiver() instanceof Value.Field
        && call.receiver().equals(wait.receiver());
  }

  /** The task of a thread or future, and what it calls in its own file. */
  private Set<Body> codeRunBy(Value thread) {
    List<Body> open = new ArrayList<>();
    for (Value origin : Values.of(program).origins(thread)) {
      if (origin instanceof Value.Result made) {
        open.addAll(Callbacks.of(program).submitted(made.call()));
      }
    }
    Set<Body> code = new HashSet<>(open);
    for (int i = 0; i < open.size(); i++) {
      String file = Names.topLevel(open.get(i).method().owner().name());
      for (Call call : open.get(i).calls()) {
        if (Names.topLevel(call.target().owner()).equals(file)) {
          Callees.of(program).of(call).stream().filter(code::add).forEach(open::add);
        }
      }
    }
    return code;
  }
}
