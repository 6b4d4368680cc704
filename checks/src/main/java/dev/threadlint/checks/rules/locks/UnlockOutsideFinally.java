package dev.threadlint.checks.rules.locks;

import dev.threadlint.checks.analysis.exits.BarePair;
import dev.threadlint.checks.analysis.exits.Leak;
import dev.threadlint.checks.analysis.locks.DeferredRelease;
import dev.threadlint.checks.analysis.locks.Locks;
import dev.threadlint.checks.analysis.locks.ReceiverNames;
import dev.threadlint.checks.analysis.locks.TracedLock;
import dev.threadlint.checks.analysis.repair.Repairs;
import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reports an acquisition that a return or an exception can leave held. */
public final class UnlockOutsideFinally implements Rule {
  private static final String TRY =
      "Start a try block right after the acquisition, and unlock in its finally.";
  private static final String REMEDY = "Every thread that needs it then waits for ever. " + TRY;

  @Override
  public void check(Unit unit) {
    for (Body body : unit.bodies()) {
      for (TracedLock lock : Locks.of(unit.program()).tracedIn(body)) {
        Set<Call> reported = reportBarePairs(unit, lock);
        for (DeferredRelease later :
            reported.isEmpty() ? lock.deferred() : List.<DeferredRelease>of()) {
          Call acquisition = lock.trace().heldAt().get(later.call());
          if (acquisition != null && reportDeferred(unit, lock, acquisition, later)) {
            reported.add(acquisition);
          }
        }
        lock.trace()
            .leaksByAcquisition()
            .forEach(
                (acquisition, leaks) -> {
                  if (!reported.contains(acquisition)) {
                    reportLeak(unit, lock, acquisition, leaks);
                  }
                });
      }
    }
  }

  /** Reports the textbook form, and returns the acquisitions that have it. */
  private static Set<Call> reportBarePairs(Unit unit, TracedLock lock) {
    Set<Call> paired = new HashSet<>();
    for (Call call : lock.body().calls()) {
      BarePair pair = lock.on(call).acquires() ? barePairAt(unit.program(), lock, call) : null;
      if (pair != null) {
        paired.add(call);
        String name = ReceiverNames.nameOf(lock);
        unit.report(
                call,
                name,
                "'" + name + "' is not unlocked in a finally block" + pair.consequence("locked"),
                "After an exception or an early return, every thread that needs it waits for ever. "
                    + TRY)
            .related(pair.cause())
            .related(pair.release())
            .repairedBy(Repairs.ofAcquisition(unit.program(), call));
      }
    }
    return paired;
  }

  /**
   * {@code lock.lock(); count++; lock.unlock();}, unless it may be a method that acquires or backs
   * out.
   */
  private static @Nullable BarePair barePairAt(Program program, TracedLock lock, Call call) {
    if ((!program.is(call, Role.LOCK_ACQUIRE) && !program.is(call, Role.LOCK_TRY))
        || lock.releases().isEmpty()
        || lock.releases().stream()
            .anyMatch(
                release -> release.hasReceiver() && release.receiver() instanceof Value.Lambda)
        || lock.startsByReleasing()) {
      return null;
    }
    BarePair pair = BarePair.of(program, call, lock.releases());
    if (pair == null
        || (!program.is(pair.release(), Role.LOCK_RELEASE)
            && BarePair.hasFinally(program, pair.release()))) {
      return null;
    } else if (pair.onEveryReturn()) {
      return pair;
    }
    OtherReleasers others = new OtherReleasers(program, lock, call);
    return lock.deferred().isEmpty()
            && !lock.trace().leaks().isEmpty()
            && others.none(true).and(others.confinement()).isShown()
        ? pair
        : null;
  }

  private static void reportLeak(Unit unit, TracedLock lock, Call acquisition, List<Leak> leaks) {
    Leak leak = new LockLeaks(unit.program(), lock, acquisition).worst(leaks);
    if (leak != null) {
      boolean never = leak.returns() && lock.releases().isEmpty() && lock.deferred().isEmpty();
      report(
              unit,
              lock,
              acquisition,
              never ? "is never unlocked here" : "stays locked when " + leak.describe())
          .related(leak.cause())
          .restsOn(leak.evidence());
    }
  }

  /** Reports a release that fails in a task, and returns whether that is shown. */
  private static boolean reportDeferred(
      Unit unit, TracedLock lock, Call acquisition, DeferredRelease later) {
    if (later.releases().stream().anyMatch(call -> needsOwner(unit.program(), lock, call))) {
      String name = ReceiverNames.nameOf(lock);
      unit.report(
              acquisition,
              name,
              "'" + name + "' is unlocked in a task or callback, on a thread that may not own it",
              "That unlock throws, and the lock stays held. Unlock in a finally of this method, or"
                  + " use a Semaphore, which any thread can release.")
          .related(later.call());
      return true;
    }
    return LockLeaks.reportDeferred(
        unit.program(),
        later,
        when -> report(unit, lock, acquisition, "stays locked when " + when));
  }

  /** Any thread can unlock a view of a {@code StampedLock}. */
  private static boolean needsOwner(Program program, TracedLock lock, Call release) {
    return program.is(release, Role.LOCK_RELEASE)
        && !program.is(release, Role.LOCK_FORCED_RELEASE)
        && program.isSubtype(release.target().owner(), "java/util/concurrent/locks/Lock")
        && !lock.use().lock().type().equals("java/util/concurrent/locks/StampedLock");
  }

  private static Fault report(Unit unit, TracedLock lock, Call acquisition, String what) {
    String name = ReceiverNames.nameOf(lock);
    return unit.report(acquisition, name, "'" + name + "' " + what, REMEDY);
  }
}
