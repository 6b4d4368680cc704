package dev.threadlint.checks.rules.locks;

import dev.threadlint.checks.analysis.exits.Resource.Action;
import dev.threadlint.checks.analysis.locks.DeferredRelease;
import dev.threadlint.checks.analysis.locks.LockUse;
import dev.threadlint.checks.analysis.locks.TracedLock;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The releases of a method that cannot be paired with an acquisition path by path.
 *
 * <pre>{@code
 * for (Lock stripe : stripes) stripe.lock();
 * try { … } finally { for (Lock stripe : stripes) stripe.unlock(); }
 * }</pre>
 */
final class UnmatchedReleases {
  private UnmatchedReleases() {}

  /** Whether a {@code finally} or a function of the method releases what may well be this lock. */
  static boolean cover(Program program, TracedLock lock, Call acquisition) {
    return inFunction(program, lock) || inFinally(program, lock, acquisition);
  }

  private static boolean inFunction(Program program, TracedLock lock) {
    // One callback may take the lock, and the code around it let go.
    Body root =
        lock.body().isLambda() ? Objects.requireNonNull(lock.body().method().body()) : lock.body();
    List<Body> others = new ArrayList<>(root.withLambdas());
    for (Call call : lock.body().calls()) {
      others.addAll(DeferredRelease.codeOf(call.result(), program));
    }
    others.remove(lock.body());
    lock.deferred().forEach(later -> others.removeAll(later.tasks()));
    return others.stream()
        .flatMap(other -> lock.locks().releasedBy(other).stream())
        .anyMatch(use -> lock.isSameField(use) || lock.is(use) || !areDistinct(lock, use));
  }

  private static boolean inFinally(Program program, TracedLock lock, Call acquisition) {
    boolean looped = lock.trace().repeated().contains(acquisition);
    for (Call call : lock.body().calls()) {
      for (LockUse use : call.site().inFinally() ? lock.locks().usesOf(call) : List.<LockUse>of()) {
        boolean unmatched = lock.releases().isEmpty() && !areDistinct(lock, use);
        boolean sameRound =
            use.lock().equals(lock.use().lock())
                && lock.body().flow().after(call).contains(acquisition);
        boolean otherView = Values.of(program).same(use.lock(), lock.use().lock()) && !lock.is(use);
        if (use.action() == Action.RELEASE && (unmatched || (looped && !sameRound)) && !otherView) {
          return true;
        }
      }
    }
    return false;
  }

  /** Two locks that are looked up or computed may be one, however they are written. */
  private static boolean areDistinct(TracedLock lock, LockUse other) {
    return isNamed(lock.use().lock()) && isNamed(other.lock());
  }

  private static boolean isNamed(Value lock) {
    return Values.isPath(lock)
        && !(lock instanceof Value.Parameter parameter && parameter.body().isLambda());
  }
}
