package dev.threadlint.checks.analysis.locks;

import dev.threadlint.checks.analysis.exits.Resource;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Mentions;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;

/** The code that releases a lock away from the paths of the body that takes it. */
final class Releasers {
  private final TracedLock lock;
  private final Call acquisition;

  Releasers(TracedLock lock, Call acquisition) {
    this.lock = lock;
    this.acquisition = acquisition;
  }

  /** Whether the body releases the lock in a way that its paths do not show. */
  boolean isReleasedElsewhere() {
    return isReleasedByLambda() || isReleasedAsGroup();
  }

  /** Whether a function that is not known to be handed over, such as a guard, releases it. */
  private boolean isReleasedByLambda() {
    List<Body> others = new ArrayList<>(lock.body().withLambdas());
    for (Call call : lock.body().calls()) {
      others.addAll(HandOver.codeOf(call.result(), lock.program));
    }
    if (lock.body().isLambda()) {
      // One callback takes the lock, and the code around it lets go.
      others.addAll(Objects.requireNonNull(lock.body().method().body()).withLambdas());
    }
    others.removeIf(lock.body()::equals);
    lock.handOvers().forEach(handOver -> others.removeAll(handOver.tasks()));
    return others.stream()
        .flatMap(other -> lock.locks.releasedBy(other).stream())
        .anyMatch(
            use ->
                lock.isSameField(use)
                    || lock.is(use)
                    || !isPlain(use.lock())
                    || !isPlain(lock.use().lock()));
  }

  /** Locks taken in a loop, or known by other names, cannot be matched one by one. */
  private boolean isReleasedAsGroup() {
    boolean looped = lock.trace().repeated().contains(acquisition);
    for (Call call : lock.body().calls()) {
      for (LockUse use : call.site().inFinally() ? lock.locks.usesOf(call) : List.<LockUse>of()) {
        boolean unmatched =
            lock.releases().isEmpty() && !(isPlain(lock.use().lock()) && isPlain(use.lock()));
        boolean otherView = lock.values.same(use.lock(), lock.use().lock()) && !lock.is(use);
        if (use.action() == Resource.Action.RELEASE
            && (unmatched || (looped && !isInSameRound(call, use)))
            && !otherView) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean isInSameRound(Call release, LockUse use) {
    return use.lock().equals(lock.use().lock())
        && lock.body().flow().after(release).contains(acquisition);
  }

  private static boolean isPlain(Value lock) {
    if (lock instanceof Value.Opaque opaque && opaque.origin() instanceof Element variable) {
      // A record's component, taken out by a pattern.
      return variable.getKind() == ElementKind.BINDING_VARIABLE;
    }
    return Values.isPath(lock)
        && !(lock instanceof Value.Parameter parameter && parameter.body().isLambda());
  }

  /** Whether another method releases the lock without taking it; if so asked, one for outsiders. */
  boolean hasCounterpart(boolean visible) {
    Set<MethodInfo> users = new LinkedHashSet<>();
    if (lock.use().lock() instanceof Value.Field) {
      for (Value value : List.of(lock.use().lock(), lock.values.simplify(acquisition.receiver()))) {
        if (value instanceof Value.Field field) {
          users.addAll(Mentions.of(lock.program).usingField(field.name()));
        }
      }
    } else {
      users.addAll(
          Objects.requireNonNull(lock.program.type(lock.body().method().owner().name())).methods());
    }
    for (MethodInfo user : users) {
      MethodInfo method = lock.program.resolve(user.ref());
      if (method != null && !(visible && method.isPrivate()) && isCounterpart(method)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a caller takes the lock by calling this body, and releases it itself. */
  private boolean isTakenByBody(TracedLock theirs) {
    return !theirs.releases().isEmpty()
        && theirs.body().calls().stream()
            .anyMatch(
                call ->
                    theirs.on(call).acquires() && call.target().equals(lock.body().method().ref()));
  }

  private boolean isCounterpart(MethodInfo method) {
    Body other = method.ref().equals(lock.body().method().ref()) ? null : method.body();
    boolean ownHelper =
        method.isPrivate()
            && lock.releases().stream().anyMatch(call -> call.target().equals(method.ref()));
    if (other != null
        && lock.locks.tracedIn(other).stream()
            .anyMatch(theirs -> lock.isSameField(theirs.use()) && isTakenByBody(theirs))) {
      return true;
    }
    return other != null
        && !ownHelper
        && lock.locks.releasedBy(other).stream()
            .anyMatch(
                use ->
                    lock.isSameField(use) || (!isPlain(use.lock()) && !isPlain(lock.use().lock())));
  }
}
