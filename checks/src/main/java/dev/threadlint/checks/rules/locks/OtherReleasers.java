package dev.threadlint.checks.rules.locks;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.exits.Resource.Action;
import dev.threadlint.checks.analysis.locks.LockUse;
import dev.threadlint.checks.analysis.locks.TracedLock;
import dev.threadlint.checks.analysis.objects.Escapes;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds who else could release what a body returns with.
 *
 * <pre>{@code
 * void begin() { lock.lock(); }
 * void end() { lock.unlock(); }       // another method
 * session.holdUntilCommit(lock);      // whoever is given the lock
 * }</pre>
 */
final class OtherReleasers {
  private final Program program;
  private final TracedLock lock;
  private final Call acquisition;
  private final Values values;

  OtherReleasers(Program program, TracedLock lock, Call acquisition) {
    this.program = program;
    this.lock = lock;
    this.acquisition = acquisition;
    this.values = Values.of(program);
  }

  /**
   * Shown if no other code is seen to release the lock, or to be given it.
   *
   * @param ownHelpersCount whether the methods that the body itself releases with are other code
   */
  Evidence none(boolean ownHelpersCount) {
    boolean guard = isGuard();
    for (Step step : lock.body().flow().after(acquisition)) {
      if (givesAway(step, guard)) {
        return Evidence.suspected(
            "it is given to other code on line " + step.line() + ", which may release it");
      }
    }
    if (lock.use().lock() instanceof Value.Result made
        && made.call().isNew()
        && !guard
        && !confinement().isShown()) {
      return confinement();
    }
    Body other = guard ? null : releaser(ownHelpersCount ? Set.of() : ownHelpers());
    return other == null
        ? Evidence.SHOWN
        : Evidence.suspected(other.method().ref().display() + " can release it");
  }

  /** Shown if all the code that can get at the lock is in sight. */
  Evidence confinement() {
    Escapes escapes = escapes();
    if (isGuard() || releasesAnother()) {
      return Evidence.SHOWN;
    }
    return escapes == null
        ? Evidence.suspected("other code can get at the same lock")
        : escapes.confinement("it");
  }

  /** Whether the lock is the caller's own, as {@code this} or a parameter is. */
  boolean isCallers() {
    Value held = lock.use().lock();
    return (held instanceof Value.This || held instanceof Value.Parameter)
        && !isGuard()
        && !releasesAnother();
  }

  /** Whether only the acquisition's result can release, as it is a guard made for the purpose. */
  boolean isGuard() {
    return lock.locks().opensGuard(acquisition)
        && values.sources(acquisition.result()).stream().noneMatch(Values::isPath);
  }

  /** {@code a.lock(); try {…} finally { b.unlock(); }} shows that the body means to release. */
  private boolean releasesAnother() {
    return lock.locks().releasedBy(lock.body()).stream().anyMatch(use -> !lock.is(use))
        && lock.body().calls().stream()
            .anyMatch(call -> call.site().inFinally() && !lock.locks().usesOf(call).isEmpty());
  }

  private @Nullable Escapes escapes() {
    Value held = lock.use().lock();
    Predicate<Use> views =
        use -> use.step() instanceof Call call && program.is(call, Role.LOCK_VIEW);
    if (held instanceof Value.Field field) {
      return Escapes.ofField(program, field, views);
    }
    return held instanceof Value.Result made && made.call().isNew()
        ? Escapes.of(program, Use.ofResult(made.call()), views)
        : null;
  }

  /** Whether a step gives the lock, or with {@code guard} its guard, to other code. */
  boolean givesAway(Step step, boolean guard) {
    if (step instanceof Call call
        && (program.is(call, Role.NEVER_THROWS) || lock.on(call) != Action.NONE)) {
      return false;
    }
    boolean token = guard || acquisition.target().returnType().equals("J");
    for (Value given : step instanceof Call call ? call.arguments() : List.of(step.value())) {
      for (Value option : given.alternatives()) {
        if ((token && option.equals(acquisition.result()))
            || (!guard && values.same(option, lock.use().lock()))
            || (program.is(acquisition, Role.LOCK_ACQUIRE)
                && values.same(option, acquisition.receiver()))) {
          return step.kind() != Step.Kind.MONITOR;
        }
      }
    }
    return false;
  }

  /** The body, its tasks, and the helpers through which these release. */
  private Set<Body> ownHelpers() {
    List<Body> own = new ArrayList<>(List.of(lock.body()));
    lock.deferred().forEach(later -> own.addAll(later.tasks()));
    for (int i = 0; i < own.size(); i++) {
      for (Call call : own.get(i).calls()) {
        if (!lock.locks().usesOf(call).isEmpty()) {
          Callees.of(program).of(call).stream()
              .filter(body -> !own.contains(body))
              .forEach(own::add);
        }
      }
    }
    return new HashSet<>(own);
  }

  /** A body that releases the lock without having taken it, or after a call of this one. */
  private @Nullable Body releaser(Set<Body> excluded) {
    Body caller = releasingCaller();
    return caller != null
        ? caller
        : all().stream().filter(other -> !excluded.contains(other)).findFirst().orElse(null);
  }

  /** A body that releases the lock after its call of this one. */
  @Nullable Body releasingCaller() {
    for (Call caller : Tasks.of(program).callersOf(lock.body())) {
      for (Step step : caller.body().flow().after(caller)) {
        if (step instanceof Call call
            && !caller.body().equals(lock.body())
            && lock.locks().usesOf(call).stream()
                .anyMatch(use -> use.action() == Action.RELEASE && mayBeThis(use))) {
          return caller.body();
        }
      }
    }
    return null;
  }

  /** The other bodies that release the lock without having taken it. */
  Set<Body> all() {
    Set<Body> releasers = new LinkedHashSet<>();
    Escapes escapes = escapes();
    Set<Body> reached = new LinkedHashSet<>();
    for (Call call : escapes == null ? List.<Call>of() : escapes.calls()) {
      if (lock.locks().usesOf(call).stream().anyMatch(use -> use.action() == Action.RELEASE)) {
        reached.add(call.body());
      }
    }
    Set<Body> candidates = new LinkedHashSet<>(reached);
    for (MethodInfo method : users()) {
      candidates.addAll(
          method.body() == null ? List.of() : Objects.requireNonNull(method.body()).withLambdas());
    }
    for (Body other : candidates) {
      if (!other.equals(lock.body())
          && !isDeferredByOwner(other)
          && lock.locks().releasedBy(other).stream()
              .anyMatch(
                  use ->
                      mayBeThis(use)
                          || (reached.contains(other) && use.view().equals(lock.use().view())))) {
        releasers.add(other);
      }
    }
    return releasers;
  }

  /** The methods of the class that declares the lock, or else of the one that takes it. */
  private List<MethodInfo> users() {
    FieldInfo field = lock.use().lock() instanceof Value.Field named ? program.field(named) : null;
    List<MethodInfo> users =
        new ArrayList<>(
            field == null ? lock.body().method().owner().methods() : field.owner().methods());
    for (Body helper :
        lock.use().source() == LockUse.Source.MODEL
            ? List.<Body>of()
            : Callees.of(program).of(acquisition)) {
      users.addAll(helper.method().owner().methods());
    }
    return users;
  }

  /** Whether a task only gives back what the code around it has taken. */
  private boolean isDeferredByOwner(Body task) {
    Body outer = Tasks.of(program).outerOf(task);
    return outer != null
        && !outer.equals(lock.body())
        && lock.locks().tracedIn(outer).stream().anyMatch(theirs -> lock.isSameField(theirs.use()));
  }

  private boolean mayBeThis(LockUse use) {
    return lock.isSameField(use)
        || !(use.lock() instanceof Value.Field && lock.use().lock() instanceof Value.Field);
  }
}
