package dev.threadlint.checks.rules.lockorder;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.locks.Locks;
import dev.threadlint.checks.analysis.locks.NullObjects;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The code that a call may run on its own thread. One chain that cannot run makes a false cycle, so
 * a call with several implementations is followed only where there is a reason to choose.
 */
final class Targets {
  private final Program program;
  private final Lockers lockers;
  private final Callees callees;
  private final Listeners listeners;

  Targets(Program program) {
    this.program = program;
    this.lockers = new Lockers(program);
    this.callees = Callees.of(program);
    this.listeners = new Listeners(program);
  }

  /** The call's callbacks, and its targets if they can come to take a lock. */
  List<Body> of(Call call) {
    List<Body> targets =
        new ArrayList<>(mayRunCallback(call) ? Callbacks.of(program).runNow(call) : List.of());
    if (lockers.includes(call.target())
        && !Advice.of(program).leavesThread(call)
        && !Locks.of(program).mayAcquire(call.target())
        && !(call.receiver() instanceof Value.Result made && made.call().isNew())) {
      targets.addAll(choose(call));
    }
    return targets;
  }

  /** Whether a call is followed only because all its other implementations do nothing. */
  boolean isGuess(Call call) {
    return !isOnSelf(call)
        && !lockers.mayNotify(call.target())
        && NullObjects.realOf(program, call.target()) != null
        && callees.of(call).size() > 1;
  }

  private boolean mayRunCallback(Call call) {
    return program.isOwn(call.target().owner()) || !program.roles(call).isEmpty();
  }

  private List<Body> choose(Call call) {
    boolean notifies = lockers.mayNotify(call.target());
    if (notifies && isCallback(call)) {
      return List.of();
    }
    List<Body> possible = callees.of(call);
    if (isOnSelf(call) || (possible.size() == 1 && !notifies)) {
      return possible;
    }
    MethodInfo real = notifies ? null : NullObjects.realOf(program, call.target());
    if (real != null) {
      return possible.stream().filter(body -> body.method().ref().equals(real.ref())).toList();
    }
    if (!notifies && call.receiver() instanceof Value.Field) {
      return List.of();
    }
    List<Body> registered = listeners.notifiedBy(call);
    List<Body> chosen =
        registered.isEmpty() && (possible.size() == 1 || Lockers.isListener(call.target().owner()))
            ? possible
            : registered;
    return notifies || chosen.size() == 1 ? chosen : List.of();
  }

  /** A function that is a parameter runs as the callback of whoever passes it. */
  private boolean isCallback(Call call) {
    return call.receiver() instanceof Value.Parameter parameter
        && !parameter.body().isLambda()
        && callees.isFunctionCall(call.target());
  }

  private static boolean isOnSelf(Call call) {
    return call.receiver() instanceof Value.This self && !self.outer();
  }

  /** The class of {@code this} in a call's target; null if a {@code self} cannot run that one. */
  @Nullable String selfAfter(String self, Call call, Body target) {
    String owner = target.method().owner().name();
    String known = isOnSelf(call) || target.isLambda() ? self : call.target().owner();
    if (program.isSubtype(known, owner)) {
      return known;
    }
    return isOnSelf(call) && !target.isLambda() && !program.isSubtype(owner, known) ? null : owner;
  }
}
