package dev.threadlint.checks.analysis.locks;

import dev.threadlint.checks.analysis.exits.Exits;
import dev.threadlint.checks.analysis.exits.Resource;
import dev.threadlint.checks.analysis.exits.Trace;
import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One explicit lock or semaphore that a body acquires, followed through that body. */
public final class TracedLock implements Resource {
  final Program program;
  final Locks locks;
  private final Values values;
  private final Body body;
  private final LockUse use;
  private final String key;
  private final Map<Call, Action> actions = new HashMap<>();
  private final List<Call> releases = new ArrayList<>();
  private final List<DeferredRelease> deferred = new ArrayList<>(0);
  private @Nullable Trace trace;

  TracedLock(Program program, Locks locks, Body body, LockUse use) {
    this.program = program;
    this.locks = locks;
    this.values = Values.of(program);
    this.body = body;
    this.use = use;
    this.key = locks.key(use);
    for (Call call : body.calls()) {
      Action action = find(call);
      actions.put(call, action);
      if (action == Action.RELEASE) {
        releases.add(call);
      }
    }
    for (Call call : body.calls()) {
      DeferredRelease later = on(call) == Action.NONE ? DeferredRelease.at(call, this) : null;
      if (later != null) {
        deferred.add(later);
        actions.put(call, Action.RELEASE);
      }
    }
  }

  /** The first acquisition. */
  public LockUse use() {
    return use;
  }

  /** The analysis of this lock's kind. */
  public Locks locks() {
    return locks;
  }

  public Body body() {
    return body;
  }

  public Trace trace() {
    if (trace == null) {
      trace = Exits.trace(program, body, this);
    }
    return trace;
  }

  /** The calls of the body that release this lock there and then. */
  public List<Call> releases() {
    return releases;
  }

  /** The calls of the body that leave the release to a task or callback. */
  public List<DeferredRelease> deferred() {
    return deferred;
  }

  /** The acquisition under which a step is meant to run, or null. A leak does not count. */
  public @Nullable Call holderAt(Step step) {
    return trace().leaks().isEmpty() || trace().alwaysHeldAt(step)
        ? trace().heldAt().get(step)
        : null;
  }

  /** Whether a value of any method is surely another lock: a field that is not this one's. */
  public boolean isOther(Value value) {
    return locks.use(Action.TEST, value, use.source()).lock() instanceof Value.Field theirs
        && use.lock() instanceof Value.Field own
        && !own.name().equals(theirs.name());
  }

  /** This lock as the method that a call runs takes it again, or null if it does not. */
  public @Nullable TracedLock retakenIn(Call call) {
    MethodInfo method =
        program.isOwn(call.target().owner()) ? program.resolve(call.target()) : null;
    Body callee = method != null && locks.mayAcquireIn(method) ? method.body() : null;
    for (TracedLock other : callee == null ? List.<TracedLock>of() : locks.tracedIn(callee)) {
      if (isSameField(other.use)) {
        return other;
      }
    }
    return null;
  }

  /** Whether the body starts by letting go of the lock that its caller holds. */
  public boolean startsByReleasing() {
    return !releases.isEmpty()
        && body.calls().stream()
            .noneMatch(call -> call.index() < releases.get(0).index() && on(call).acquires());
  }

  /** Whether a use in the same method is of this lock. */
  public boolean is(LockUse other) {
    if (locks.key(other).equals(key)) {
      return true;
    }
    if (!other.acquires() && other.lock() instanceof Value.Either either) {
      // A local that is pointed at the write lock to upgrade, and is then unlocked in one place.
      for (Value option : either.alternatives()) {
        if (locks.key(locks.use(other.action(), option, other.source())).equals(key)) {
          return true;
        }
      }
    }
    return !other.acquires()
        && (other.view().equals(use.view()) || other.action() == Action.TEST)
        && isThisLock(other.lock());
  }

  /** Whether a use in any method is of the field that holds this lock. */
  public boolean isSameField(LockUse other) {
    return other.view().equals(use.view())
        && use.lock() instanceof Value.Field own
        && other.lock() instanceof Value.Field theirs
        && own.name().equals(theirs.name())
        && Objects.equals(program.field(own), program.field(theirs));
  }

  @Override
  public Action on(Call call) {
    return actions.getOrDefault(call, Action.NONE);
  }

  private Action find(Call call) {
    for (LockUse other : locks.usesOf(call)) {
      if (is(other) || releasesAllOfArray(call, other)) {
        return other.action();
      }
    }
    return Action.NONE;
  }

  /** {@code for (Lock each : stripes) each.unlock()} releases whichever of them are held. */
  private boolean releasesAllOfArray(Call call, LockUse other) {
    return other.action() == Action.RELEASE
        && other.lock() instanceof Value.Opaque theirs
        && use.lock() instanceof Value.Opaque own
        && !theirs.parts().isEmpty()
        && !own.parts().isEmpty()
        && values.same(theirs.parts().get(0), own.parts().get(0))
        && NormalPaths.repeats(call);
  }

  @Override
  public boolean isTrueWhileHeld(Value value) {
    if (value instanceof Value.Constant || value instanceof Value.Opaque) {
      return false;
    }
    Call test = Values.callOf(value);
    return isThisLock(
        test != null && program.is(test, Role.LOCK_TAKEN_TEST) ? test.receiver() : value);
  }

  /** Whether a value may be this lock, or any view of it. */
  boolean isThisLock(Value value) {
    for (Value option : value.alternatives()) {
      if (values.same(locks.use(Action.TEST, option, use.source()).lock(), use.lock())) {
        return true;
      }
    }
    return value instanceof Value.Either && values.same(value, use.lock());
  }

  @Override
  public boolean excuses(Call call) {
    // Naming the lock again in order to release it, or asking about it, is no risk.
    return isTrueWhileHeld(call.result())
        || feedsRelease(call)
        || (call.isNew()
            && deferred.stream().anyMatch(later -> later.call().operands().contains(call.result())))
        || locks.actionOf(call.target()) == Action.RELEASE;
  }

  private boolean feedsRelease(Call call) {
    for (Call release : releases) {
      if (release.index() > call.index()
          && release.line() == call.line()
          && Values.derives(release.result(), call.result()::equals)) {
        return true;
      }
    }
    return false;
  }
}
