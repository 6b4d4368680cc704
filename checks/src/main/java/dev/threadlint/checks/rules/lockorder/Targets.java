package dev.threadlint.checks.rules.lockorder;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.locks.Hold;
import dev.threadlint.checks.analysis.locks.Holds;
import dev.threadlint.checks.analysis.locks.Locks;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.program.Memo;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The code that a call may run on its own thread. One chain that cannot run makes a false cycle, so
 * a call with several implementations is followed only where there is a reason to choose.
 */
final class Targets {
  private static final Choice NONE = new Choice(List.of(), true);

  private final Program program;
  private final Lockers lockers;
  private final Callees callees;
  private final Listeners listeners;
  private final Memo<Call, Choice> choices = new Memo<>(this::chooseAfresh);

  private record Choice(List<Body> bodies, boolean known) {}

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
      targets.addAll(choose(call).bodies);
    }
    return targets;
  }

  /** Shown unless a call is followed into some of its implementations only because they lock. */
  Evidence evidence(Call call, Body target) {
    Choice choice = lockers.includes(call.target()) ? choose(call) : NONE;
    return Evidence.shownIf(
        choice.known || !choice.bodies.contains(target),
        "only some implementations of " + call.target().display() + " take the lock");
  }

  /**
   * The field that a hold locks if a call's receiver is of the target's class; null unless the lock
   * comes from a getter of that receiver which has several implementations.
   *
   * <pre>{@code
   * node.guard().lock();
   * node.children(); // where this runs Branch.children, the lock is what Branch.guard returns
   * }</pre>
   */
  @Nullable Value lockOfReceiver(Hold hold, Call call, Body target) {
    Call getter = Values.callOf(hold.lock());
    if (getter == null
        || getter.dispatch() != Call.Dispatch.VIRTUAL
        || !getter.arguments().isEmpty()
        || !getter.receiver().equals(call.receiver())
        || callees.of(getter).size() < 2
        || !callees.of(call).contains(target)) {
      return null;
    }
    MethodInfo method =
        program.resolve(
            new MethodRef(
                target.method().owner().name(), getter.name(), getter.target().descriptor()));
    Body body = method == null ? null : method.body();
    List<Step> returns = body == null ? List.of() : body.steps(Step.Kind.RETURN);
    return returns.size() == 1 && returns.get(0).value() instanceof Value.Field field
        ? field
        : null;
  }

  /** Whether a call's receiver is whatever the callers of a public method choose to pass. */
  static boolean admitsAnyClass(Call call) {
    return call.receiver() instanceof Value.Parameter parameter
        && !parameter.body().isLambda()
        && parameter.body().method().isPublic();
  }

  private boolean mayRunCallback(Call call) {
    return program.isOwn(call.target().owner()) || !program.roles(call).isEmpty();
  }

  private Choice choose(Call call) {
    return choices.get(call);
  }

  private Choice chooseAfresh(Call call) {
    boolean function = lockers.mayRunFunction(call.target());
    if (function && isCallback(call)) {
      return NONE;
    }
    List<Body> possible = callees.of(call);
    if (isOnSelf(call) || (possible.size() == 1 && !function)) {
      return new Choice(possible, true);
    }
    List<Body> registered = listeners.notifiedBy(call);
    if (!registered.isEmpty()) {
      // Which of several an object is given is not known.
      List<Body> locking = new ArrayList<>(registered);
      locking.removeIf(body -> !body.isLambda() && !lockers.includes(body.method().ref()));
      return new Choice(locking, locking.size() == 1);
    } else if (possible.size() == 1) {
      return new Choice(possible, true);
    }
    List<Body> locking = new ArrayList<>(possible);
    locking.removeIf(body -> body.isLambda() || !Holds.anyIn(program, body.method()));
    return locking.size() == 1 ? new Choice(locking, false) : NONE;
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
