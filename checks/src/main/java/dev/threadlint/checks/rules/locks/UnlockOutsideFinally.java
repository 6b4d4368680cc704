package dev.threadlint.checks.rules.locks;

import dev.threadlint.checks.analysis.exits.BarePair;
import dev.threadlint.checks.analysis.exits.Leak;
import dev.threadlint.checks.analysis.locks.HandOver;
import dev.threadlint.checks.analysis.locks.Intent;
import dev.threadlint.checks.analysis.locks.LockWithoutFinally;
import dev.threadlint.checks.analysis.locks.Locks;
import dev.threadlint.checks.analysis.locks.ReceiverNames;
import dev.threadlint.checks.analysis.locks.TracedLock;
import dev.threadlint.checks.analysis.repair.Repairs;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.program.Program;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reports an acquisition that a return or an exception can leave held. */
public final class UnlockOutsideFinally implements Rule {
  private static final String TRY =
      "Start a try block right after the acquisition, and unlock in its finally.";
  private static final String REMEDY = "Every thread that needs it then waits for ever. " + TRY;

  @Override
  public void check(Unit unit) {
    for (Body body : unit.bodies()) {
      for (TracedLock lock : Locks.of(unit.program()).tracedIn(body)) {
        Set<Call> paired = reportBarePairs(unit, lock);
        lock.trace()
            .leaksByAcquisition()
            .forEach(
                (acquisition, leaks) -> {
                  Leak leak = new Intent(lock, acquisition).faultOfLock(leaks);
                  if (leak != null && !paired.contains(acquisition)) {
                    report(unit, lock, leak);
                  }
                });
        if (paired.isEmpty()) {
          lock.handOvers().forEach(handOver -> check(unit, lock, handOver));
        }
      }
    }
  }

  /** Reports the textbook form, and returns the acquisitions that have it. */
  private static Set<Call> reportBarePairs(Unit unit, TracedLock lock) {
    Set<Call> paired = new HashSet<>();
    for (Call call : lock.body().calls()) {
      BarePair pair =
          lock.on(call).acquires()
              ? LockWithoutFinally.at(unit.program(), call, unit.bodies())
              : null;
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

  private static void check(Unit unit, TracedLock lock, HandOver handOver) {
    Call acquisition = lock.trace().heldAt().get(handOver.call());
    if (acquisition == null) {
      return;
    }
    String name = ReceiverNames.nameOf(lock);
    String failure = handOver.failure(unit.program());
    if (handOver.releases().stream().anyMatch(call -> needsOwner(unit.program(), lock, call))) {
      unit.report(
              acquisition,
              name,
              "'" + name + "' is unlocked in a task or callback, on a thread that may not own it",
              "That unlock throws, and the lock stays held. Unlock in a finally of this method, or"
                  + " use a Semaphore, which any thread can release.")
          .related(handOver.call());
    } else if (failure != null) {
      unit.report(acquisition, name, "'" + name + "' stays locked when " + failure, REMEDY)
          .related(handOver.call());
    }
  }

  /** Any thread can unlock a view of a {@code StampedLock}. */
  private static boolean needsOwner(Program program, TracedLock lock, Call release) {
    return release.name().equals("unlock")
        && program.isSubtype(release.target().owner(), "java/util/concurrent/locks/Lock")
        && !lock.use().lock().type().equals("java/util/concurrent/locks/StampedLock");
  }

  private static void report(Unit unit, TracedLock lock, Leak leak) {
    String name = ReceiverNames.nameOf(lock);
    List<Call> releases = lock.releases();
    unit.report(
            leak.acquisition(),
            name,
            releases.isEmpty() && lock.handOvers().isEmpty()
                ? "'" + name + "' is never unlocked here"
                : "'" + name + "' stays locked when " + leak.describe(),
            REMEDY)
        .related(leak.cause())
        .restsOn(leak.evidence());
  }
}
