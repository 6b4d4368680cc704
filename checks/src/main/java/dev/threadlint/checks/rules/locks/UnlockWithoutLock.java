package dev.threadlint.checks.rules.locks;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.exits.Resource;
import dev.threadlint.checks.analysis.locks.LockUse;
import dev.threadlint.checks.analysis.locks.Locks;
import dev.threadlint.checks.analysis.locks.ReceiverNames;
import dev.threadlint.checks.analysis.locks.TracedLock;
import dev.threadlint.checks.analysis.values.Results;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.function.BiPredicate;

/** Reports an unlock that runs although the attempt to lock has failed. */
public final class UnlockWithoutLock implements Rule {
  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    for (Body body : unit.bodies()) {
      for (TracedLock lock : Locks.of(program).tracedIn(body)) {
        lock.trace()
            .unearned()
            .forEach(
                (release, attempt) -> {
                  if (lock.releases().contains(release)
                      && isMeantToFail(program, lock, attempt)
                      && insistsOnOwner(program, lock, release, attempt)
                      && !hasOwnGuard(lock, release, attempt)) {
                    report(unit, lock, release, attempt);
                  }
                });
      }
    }
  }

  private static boolean isMeantToFail(Program program, TracedLock lock, Call attempt) {
    MethodInfo method = program.resolve(attempt.target());
    return lock.on(attempt) == Resource.Action.TRY
        || (lock.use().source() == LockUse.Source.MODEL
            && method != null
            && method.declaresExceptions());
  }

  /** Own types and helpers often check for themselves whether there is anything to unlock. */
  private static boolean insistsOnOwner(
      Program program, TracedLock lock, Call release, Call attempt) {
    if (release.site().caught().contains("java/lang/IllegalMonitorStateException")) {
      return false;
    } else if (lock.use().source() == LockUse.Source.NAMES) {
      return lock.on(attempt) == Resource.Action.TRY && Results.isIgnored(attempt);
    } else if (program.is(release, Role.LOCK_RELEASE)) {
      return !release.name().startsWith("force") && !release.name().startsWith("try");
    }
    return Callees.of(program).of(release).stream()
        .flatMap(helper -> helper.calls().stream())
        .anyMatch(
            call ->
                program.is(call, Role.LOCK_RELEASE)
                    && call.site().caught().isEmpty()
                    && !call.body().flow().isGuarded(call, (truth, holds) -> true));
  }

  /** Whether the release depends on a test that may stand for the attempt's outcome. */
  private static boolean hasOwnGuard(TracedLock lock, Call release, Call attempt) {
    Flow flow = lock.body().flow();
    return flow.isGuarded(
        release,
        (truth, holds) ->
            isOpaque(lock, truth.value()) && decides(flow, truth, holds, release, attempt));
  }

  /** {@code isLocked()} is true whoever holds the lock, and flags are followed exactly. */
  private static boolean isOpaque(TracedLock lock, Value tested) {
    Call call = Values.callOf(tested);
    return call == null
        ? tested instanceof Value.Opaque
        : !call.name().equals("isLocked")
            && !lock.on(call).acquires()
            && call.target().returnType().length() == 1;
  }

  private static boolean decides(
      Flow flow, Flow.Truth test, boolean outcome, Call release, Call attempt) {
    BiPredicate<Flow.Truth, Boolean> same =
        (truth, holds) -> holds == outcome && truth.value().equals(test.value());
    return flow.isGuarded(release, same) && !flow.isGuarded(attempt, same);
  }

  private static void report(Unit unit, TracedLock lock, Call release, Call attempt) {
    String name = ReceiverNames.nameOf(lock);
    unit.report(
            release,
            name,
            "'" + name + "' is unlocked even when " + attempt.name() + " did not get it",
            "The unlock then throws, which hides the real outcome. Acquire before the try, and"
                + " enter it only on success.")
        .related(attempt);
  }
}
