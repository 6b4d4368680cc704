package dev.threadlint.checks.analysis.locks;

import dev.threadlint.checks.analysis.exits.BarePair;
import dev.threadlint.checks.analysis.exits.Resource;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The textbook form of a leaked lock: {@code lock.lock(); count++; lock.unlock();}. */
public final class LockWithoutFinally {
  private LockWithoutFinally() {}

  /**
   * The pair that a call starts, or null.
   *
   * @param file the bodies of the call's source file
   */
  public static @Nullable BarePair at(Program program, Call call, List<Body> file) {
    if (!program.is(call, Role.LOCK_ACQUIRE) && !program.is(call, Role.LOCK_TRY)) {
      return null;
    }
    Locks locks = Locks.of(program);
    LockUse use = locks.usesOf(call).get(0);
    if (startsWithRelease(locks, call.body(), use)) {
      return null;
    }
    List<Call> releases = new ArrayList<>();
    for (Call other : call.body().calls()) {
      if (actionOn(locks, other, use) == Resource.Action.RELEASE
          || (program.is(other, Role.LOCK_RELEASE)
              && other.receiver().alternatives().contains(call.receiver()))) {
        releases.add(other);
      }
    }
    BarePair pair = releases.isEmpty() ? null : BarePair.of(program, call, releases);
    if (pair != null
        && !program.is(pair.release(), Role.LOCK_RELEASE)
        && BarePair.hasFinally(program, pair.release())) {
      return null;
    }
    return pair == null || pair.onEveryReturn() || !othersCanRelease(program, call, use, file)
        ? pair
        : null;
  }

  /**
   * Whether a return with the lock held may be meant, as in a method that acquires or backs out.
   */
  private static boolean othersCanRelease(
      Program program, Call acquisition, LockUse use, List<Body> file) {
    FieldInfo field = use.lock() instanceof Value.Field named ? program.field(named) : null;
    if (field == null || !field.isPrivate()) {
      return true;
    }
    for (Step step : acquisition.body().steps()) {
      List<Value> given = step instanceof Call call ? call.arguments() : step.operands();
      if (given.contains(acquisition.receiver())) {
        return true;
      }
    }
    return file.stream().anyMatch(body -> startsWithRelease(Locks.of(program), body, use));
  }

  /** Whether a body is entered with the lock held. */
  private static boolean startsWithRelease(Locks locks, Body body, LockUse lock) {
    for (Call call : body.calls()) {
      Resource.Action action = actionOn(locks, call, lock);
      if (action.acquires() || action == Resource.Action.RELEASE) {
        return !action.acquires();
      }
    }
    return false;
  }

  private static Resource.Action actionOn(Locks locks, Call call, LockUse lock) {
    for (LockUse use : locks.usesOf(call)) {
      if (locks.key(use).equals(locks.key(lock))) {
        return use.action();
      }
    }
    return Resource.Action.NONE;
  }
}
