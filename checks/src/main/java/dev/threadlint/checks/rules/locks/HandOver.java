package dev.threadlint.checks.rules.locks;

import dev.threadlint.checks.analysis.calls.Throwing;
import dev.threadlint.checks.analysis.exits.Leak;
import dev.threadlint.checks.analysis.exits.Resource;
import dev.threadlint.checks.analysis.locks.LockUse;
import dev.threadlint.checks.analysis.locks.Locks;
import dev.threadlint.checks.analysis.locks.TracedLock;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Mentions;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Whether a body leaves a lock held on purpose, for other code or for time to release. */
final class HandOver {
  private final Program program;
  private final Locks locks;
  private final Values values;
  private final TracedLock lock;
  private final Call acquisition;
  private final Body body;

  HandOver(Program program, TracedLock lock, Call acquisition) {
    this.program = program;
    this.locks = Locks.of(program);
    this.values = Values.of(program);
    this.lock = lock;
    this.acquisition = acquisition;
    this.body = lock.body();
  }

  /** Whether these leaks of the acquisition are meant, or cannot be told from meant ones. */
  boolean explains(List<Leak> leaks) {
    boolean released = !lock.releases().isEmpty();
    if (isReleasedByLambda() || isReleasedAsGroup() || (!released && expires())) {
      return true;
    }
    if (!released && lock.use().source() != LockUse.Source.MODEL && !isPrivateField()) {
      return true;
    }
    if (leaks.stream().noneMatch(Leak::returns) && released) {
      return false;
    }
    boolean named = !body.isLambda() && Locks.isNamedAsAcquirer(body.method().name());
    if (released) {
      // It unlocks only to back out.
      return returnsGuard() || (named && (hasCounterpart(false) || !isPrivateField()));
    }
    if (returnsGuard() || isPassedOn() || !worksWhileHolding()) {
      return true;
    }
    return named ? !isPrivateField() || hasCounterpart(false) : hasCounterpart(true);
  }

  private boolean expires() {
    if (!program.is(acquisition, Role.LOCK_LEASE)) {
      return false;
    }
    Long lease =
        values.number(acquisition.argument(acquisition.target().parameterTypes().lastIndexOf("J")));
    return lease == null || lease > 0;
  }

  private boolean isReleasedByLambda() {
    List<Body> others = new ArrayList<>(body.withLambdas());
    others.remove(body);
    for (Call call : body.calls()) {
      ClassInfo anonymous = body.anonymousClass(call);
      for (MethodInfo method : anonymous == null ? List.<MethodInfo>of() : anonymous.methods()) {
        Optional.ofNullable(method.body()).ifPresent(others::add);
      }
    }
    if (body.isLambda()) {
      // One callback takes the lock, and the code around it lets go.
      others.addAll(Objects.requireNonNull(body.method().body()).withLambdas());
      others.remove(body);
    }
    return others.stream()
        .flatMap(other -> locks.releasedBy(other).stream())
        .anyMatch(
            use ->
                isSameField(use)
                    || lock.is(use)
                    || !isPlain(use.lock())
                    || !isPlain(lock.use().lock()));
  }

  /** Locks taken in a loop, or known by other names, cannot be matched one by one. */
  private boolean isReleasedAsGroup() {
    boolean vague = !isPlain(lock.use().lock()) || lock.trace().repeated().contains(acquisition);
    for (Call call : body.calls()) {
      for (LockUse use : call.site().inFinally() ? locks.usesOf(call) : List.<LockUse>of()) {
        boolean looped = lock.trace().repeated().contains(acquisition);
        boolean unmatched = lock.releases().isEmpty() && (vague || !isPlain(use.lock()));
        boolean otherView = values.same(use.lock(), lock.use().lock()) && !lock.is(use);
        if (use.action() == Resource.Action.RELEASE && (looped || unmatched) && !otherView) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isPlain(Value lock) {
    return Values.isPath(lock)
        && !(lock instanceof Value.Parameter parameter && parameter.body().isLambda());
  }

  private boolean returnsGuard() {
    MethodInfo method = body.method();
    String made = method.isInitialiser() ? method.owner().name() : method.ref().returnType();
    if (!body.isLambda()
        && program.isSubtype(made, "java/lang/AutoCloseable")
        && (method.isInitialiser() || !program.isJdk(made) || made.endsWith("Closeable"))) {
      return true;
    }
    return body.steps(Step.Kind.RETURN).stream().anyMatch(step -> carriesLock(step.value()));
  }

  private boolean carriesLock(Value value) {
    for (Value option : value.alternatives()) {
      Call made = Values.callOf(option);
      if (isLock(option)
          || option.equals(acquisition.result())
          || (made != null && made.isNew() && made.arguments().stream().anyMatch(this::isLock))) {
        return true;
      }
    }
    return false;
  }

  private boolean isLock(Value value) {
    return values.same(value, acquisition.receiver()) || values.same(value, lock.use().lock());
  }

  private boolean isPassedOn() {
    for (Step step : body.flow().after(acquisition)) {
      List<Value> passed = step instanceof Call call ? call.arguments() : List.of(step.value());
      boolean logged = step instanceof Call call && program.is(call, Role.NEVER_THROWS);
      if (!logged
          && passed.stream()
              .anyMatch(value -> isLock(value) || value.equals(acquisition.result()))) {
        return true;
      }
    }
    return false;
  }

  private boolean worksWhileHolding() {
    for (Step step : lock.trace().heldAt().keySet()) {
      boolean work =
          step instanceof Call call
              ? locks.usesOf(call).isEmpty() && Throwing.of(program).canThrow(call)
              : step.kind() == Step.Kind.WRITE && !hasCounterpart(false);
      if (work) {
        return true;
      }
    }
    return false;
  }

  private boolean isPrivateField() {
    FieldInfo field = lock.use().lock() instanceof Value.Field named ? program.field(named) : null;
    return field != null && field.isPrivate() && lock.use().source() != LockUse.Source.NAMES;
  }

  /** Whether another method releases the lock without taking it; if so asked, one for outsiders. */
  private boolean hasCounterpart(boolean visible) {
    if (!(lock.use().lock() instanceof Value.Field)) {
      return anyReleases(body.method().owner().methods(), visible);
    }
    Set<MethodInfo> users = new LinkedHashSet<>();
    for (Value value : List.of(lock.use().lock(), values.simplify(acquisition.receiver()))) {
      if (value instanceof Value.Field field) {
        users.addAll(Mentions.of(program).usingField(field.name()));
      }
    }
    return anyReleases(users, visible);
  }

  private boolean anyReleases(Collection<MethodInfo> declared, boolean visible) {
    for (MethodInfo each : declared) {
      MethodInfo method = program.resolve(each.ref());
      Body other =
          method == null
                  || method.ref().equals(body.method().ref())
                  || (visible && method.isPrivate())
              ? null
              : method.body();
      if (other != null
          && locks.releasedBy(other).stream()
              .anyMatch(
                  use ->
                      isSameField(use) || (!isPlain(use.lock()) && !isPlain(lock.use().lock())))) {
        return true;
      }
    }
    return false;
  }

  private boolean isSameField(LockUse use) {
    return use.view().equals(lock.use().view())
        && lock.use().lock() instanceof Value.Field own
        && use.lock() instanceof Value.Field other
        && own.name().equals(other.name())
        && Objects.equals(program.field(own), program.field(other));
  }
}
