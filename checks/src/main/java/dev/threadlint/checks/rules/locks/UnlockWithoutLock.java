package dev.threadlint.checks.rules.locks;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.exits.Resource;
import dev.threadlint.checks.analysis.locks.LockUse;
import dev.threadlint.checks.analysis.locks.Locks;
import dev.threadlint.checks.analysis.locks.ReceiverNames;
import dev.threadlint.checks.analysis.locks.TracedLock;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;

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
                      && insistsOnOwner(program, release)) {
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

  /** A helper may check for itself whether there is anything to unlock. */
  private static boolean insistsOnOwner(Program program, Call release) {
    if (release.site().caught().contains("java/lang/IllegalMonitorStateException")) {
      return false;
    } else if (program.is(release, Role.LOCK_RELEASE)) {
      return !program.is(release, Role.LOCK_FORCED_RELEASE);
    }
    return Callees.of(program).of(release).stream()
        .flatMap(helper -> helper.calls().stream())
        .anyMatch(
            call ->
                program.is(call, Role.LOCK_RELEASE)
                    && call.site().caught().isEmpty()
                    && !call.body().flow().isGuarded(call, (truth, holds) -> true));
  }

  private static void report(Unit unit, TracedLock lock, Call release, Call attempt) {
    String name = ReceiverNames.nameOf(lock);
    unit.report(
            release,
            name,
            "'" + name + "' is unlocked even when " + attempt.name() + " did not get it",
            "The unlock then throws, which hides the real outcome. Acquire before the try, and"
                + " enter it only on success.")
        .related(attempt)
        .restsOn(
            Evidence.shownIf(
                !ReleaseConditions.isOpaque(unit.program(), lock, release),
                "the condition of the unlock is not followed"));
  }
}
