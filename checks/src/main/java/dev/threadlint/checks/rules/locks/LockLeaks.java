package dev.threadlint.checks.rules.locks;

import dev.threadlint.checks.analysis.exits.Leak;
import dev.threadlint.checks.analysis.exits.Resource.Action;
import dev.threadlint.checks.analysis.locks.DeferredRelease;
import dev.threadlint.checks.analysis.locks.LockUse;
import dev.threadlint.checks.analysis.locks.TracedLock;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Grades the ways out of a body that leave a lock or permit held. A body that releases on every
 * return owns what it takes, so an exception past the release is as sure as the exception. A return
 * with the lock held is a fault only if no other code can release it.
 */
final class LockLeaks {
  private final Program program;
  private final TracedLock lock;
  private final Call acquisition;
  private final OtherReleasers others;

  LockLeaks(Program program, TracedLock lock, Call acquisition) {
    this.program = program;
    this.lock = lock;
    this.acquisition = acquisition;
    this.others = new OtherReleasers(program, lock, acquisition);
  }

  /**
   * The leak to report of those of the acquisition, with all its evidence; null if all are meant.
   */
  @Nullable Leak worst(List<Leak> leaks) {
    boolean releases = isReleasedLater();
    if (UnmatchedReleases.cover(program, lock, acquisition) || (!releases && expires())) {
      return null;
    }
    boolean keeps = leaks.stream().anyMatch(Leak::returns);
    boolean acquirer = keeps && (!releases || lock.trace().toCallers().acquires());
    Evidence sole = keeps ? others.none(acquirer) : Evidence.SHOWN;
    boolean meant = acquirer && (!sole.isShown() || others.isCallers());
    if (acquirer
        && !meant
        && !releases
        && lock.use().source() != LockUse.Source.MODEL
        && !others.isGuard()) {
      // Nothing ever undoes the helper, which has the finding.
      return null;
    }
    Evidence shared =
        sole.and(acquirer ? others.confinement() : Evidence.SHOWN).and(guardsAreFollowed());
    Leak worst = null;
    for (Leak leak : leaks) {
      if (!meant || (!leak.returns() && leak.evidence().isShown())) {
        Leak graded = leak.restingOn(shared).restingOn(failsHere(leak));
        worst =
            worst == null || (graded.evidence().isShown() && !worst.evidence().isShown())
                ? graded
                : worst;
      }
    }
    return worst;
  }

  /** A way out that comes before the body hands its permit over to other code; or null. */
  @Nullable Leak beforeHandOver(List<Leak> leaks) {
    if (others.releasingCaller() != null || !guardsAreFollowed().isShown()) {
      return null;
    }
    HandOvers handOvers = new HandOvers(program, lock, acquisition, others);
    // A method that tells its caller that it has acquired returns with the permit on purpose.
    boolean owns = isReleasedLater() && !lock.trace().toCallers().acquires();
    return leaks.stream()
        .filter(leak -> (owns || !leak.returns()) && handOvers.areSkippedBy(leak))
        .findFirst()
        .orElse(null);
  }

  /** Whether the body releases after the acquisition, itself or by a task. */
  boolean isReleasedLater() {
    return lock.body().flow().after(acquisition).stream()
        .anyMatch(step -> step instanceof Call call && lock.on(call) == Action.RELEASE);
  }

  private boolean expires() {
    if (!program.is(acquisition, Role.LOCK_LEASE)) {
      return false;
    }
    Long lease =
        Values.of(program)
            .number(acquisition.argument(acquisition.target().parameterTypes().lastIndexOf("J")));
    return lease == null || lease > 0;
  }

  /**
   * In {@code send(x).whenComplete(release)}, a failure of {@code send} mostly goes to the
   * callback.
   */
  private Evidence failsHere(Leak leak) {
    return Evidence.shownIf(
        !(leak.cause() instanceof Call) || lock.deferred().isEmpty(),
        "the release is left to a task or callback, which may be told of the failure");
  }

  /**
   * {@code finally { if (taken.get()) lock.unlock(); }} keeps its record where paths do not show
   * it.
   */
  private Evidence guardsAreFollowed() {
    for (Call release : lock.releases()) {
      if (release.site().inFinally() && ReleaseConditions.isOpaque(program, lock, release)) {
        return Evidence.suspected(
            "the condition of the release in the finally block is not followed");
      }
    }
    return Evidence.SHOWN;
  }

  /**
   * Reports a task or callback that a failure keeps from its release, and returns whether that is
   * shown.
   */
  static boolean reportDeferred(
      Program program, DeferredRelease later, Function<String, Fault> report) {
    if (later.needsSuccess(program)) {
      report.apply("the future fails").related(later.call());
      return true;
    }
    Leak failure = later.failure(program);
    if (failure != null) {
      report
          .apply(failure.describe() + " in the task")
          .related(later.call())
          .restsOn(failure.evidence());
    }
    return failure != null && failure.evidence().isShown();
  }
}
