package dev.threadlint.checks.analysis.locks;

import dev.threadlint.checks.analysis.calls.Throwing;
import dev.threadlint.checks.analysis.exits.Leak;
import dev.threadlint.checks.analysis.exits.Skips;
import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Whether a body leaves a lock or permit held on purpose, for other code or time to release. */
public final class Intent {
  private static final Set<String> DISPOSALS = Set.of("dispose", "destroy");

  private final TracedLock lock;
  private final Call acquisition;
  private final Releasers releasers;

  public Intent(TracedLock lock, Call acquisition) {
    this.lock = lock;
    this.acquisition = acquisition;
    this.releasers = new Releasers(lock, acquisition);
  }

  /** Whether a lock, as a class file shows it, can have a leak that is not meant; for triggers. */
  public static boolean mayLeak(TracedLock lock) {
    if (!lock.handOvers().isEmpty()) {
      return true;
    }
    for (Map.Entry<Call, List<Leak>> entry : lock.trace().leaksByAcquisition().entrySet()) {
      // Only source shows that two computed locks are the same, or which release is in which loop.
      if (!lock.releases().isEmpty()
          || Values.derives(lock.use().lock(), Value.Opaque.class::isInstance)
          || new Intent(lock, entry.getKey()).faultOfLock(entry.getValue()) != null) {
        return true;
      }
    }
    return false;
  }

  /** The first of these leaks of a lock that is surely not meant, or null. */
  public @Nullable Leak faultOfLock(List<Leak> leaks) {
    boolean keeps = lock.releases().isEmpty() && lock.handOvers().isEmpty();
    if (releasers.isReleasedElsewhere()
        || (keeps
            ? keepsForOthers()
            : onlyBacksOut(leaks) || sharesRelease() || outlastsBody(leaks))) {
      return null;
    }
    // An own type that is let go by commit() or close() alone cleans up after its own failures.
    boolean selfCleaning =
        lock.use().source() == LockUse.Source.NAMES
            && !keeps
            && lock.releases().stream().allMatch(call -> lock.locks.usesOf(call).isEmpty());
    return first(leaks, selfCleaning || !lock.handOvers().isEmpty());
  }

  /** The first of these leaks of a permit that is surely not meant, or null. */
  public @Nullable Leak faultOfPermit(List<Leak> leaks) {
    boolean kept = leaks.stream().anyMatch(Leak::returns) && lock.handOvers().isEmpty();
    if (releasers.isReleasedElsewhere()
        || (kept && (returnsGuard() || isPassedOn() || releasers.hasCounterpart(false)))
        || onlyBacksOut(leaks)) {
      return null;
    }
    return first(leaks, !lock.handOvers().isEmpty());
  }

  private static @Nullable Leak first(List<Leak> leaks, boolean writtenExitsOnly) {
    for (Leak leak : leaks) {
      if (!writtenExitsOnly || leak.exit() != Leak.Exit.EXCEPTION) {
        return leak;
      }
    }
    return null;
  }

  /** Whether a body that never releases is one whose job is to acquire. */
  private boolean keepsForOthers() {
    if (expires()
        || shutsOutReaders()
        || (lock.use().source() != LockUse.Source.MODEL && !isPrivateField())
        || returnsGuard()
        || isPassedOn()
        || !worksWhileHolding()) {
      return true;
    }
    return isNamedAsAcquirer()
        ? !isPrivateField() || releasers.hasCounterpart(false)
        : releasers.hasCounterpart(true);
  }

  /** Whether a body whose job is to acquire releases only when it gives up. */
  private boolean onlyBacksOut(List<Leak> leaks) {
    return leaks.stream().anyMatch(Leak::returns)
        && (returnsGuard()
            || reportsHolding(leaks)
            || (releasesOnlyOnFailure() && releasers.hasCounterpart(false))
            || (isNamedAsAcquirer()
                && (releasers.hasCounterpart(false) || !isPrivateField() || !worksWhileHolding())));
  }

  /** Every return holds the lock, or each release is in a catch block or leads to no return. */
  private boolean releasesOnlyOnFailure() {
    List<Call> acquisitions =
        lock.body().calls().stream().filter(call -> lock.on(call).acquires()).toList();
    return !lock.releases().isEmpty()
        && (!lock.trace().returnsFree()
            || lock.releases().stream()
                .allMatch(
                    call ->
                        !call.site().inFinally()
                            && (lock.body().flow().isHandler(call)
                                || !Skips.returnsAfter(call, acquisitions))));
  }

  /** Whether a method answers true with the lock held and false without, and another releases. */
  private boolean reportsHolding(List<Leak> leaks) {
    return !lock.body().isLambda()
        && lock.body().method().ref().returnType().equals("Z")
        && leaks.stream().allMatch(leak -> !leak.returns() || leak.exit() == Leak.Exit.RETURN_TRUE)
        && releasers.hasCounterpart(false);
  }

  /** Whether a lock is let go only on failure, and else stays with a transaction or the like. */
  private boolean outlastsBody(List<Leak> leaks) {
    List<Leak> returns = leaks.stream().filter(Leak::returns).toList();
    if (returns.isEmpty()
        || !lock.handOvers().isEmpty()
        || lock.use().source() != LockUse.Source.NAMES
        || lock.use().lock() instanceof Value.Field) {
      return false;
    }
    Predicate<Step> registers =
        step ->
            step instanceof Call call
                && step.index() > acquisition.index()
                && lock.program.isOwn(call.target().owner())
                && call.arguments().stream().anyMatch(this::isLock);
    return lock.releases().stream().noneMatch(this::leadsToReturn)
        || returns.stream()
            .allMatch(
                leak ->
                    leak.cause() != null
                        && lock.body().flow().isPrecededBy(leak.cause(), registers));
  }

  private boolean leadsToReturn(Call release) {
    return lock.body().flow().isHandler(release) || NormalPaths.leadsToReturn(release);
  }

  /** An object that is disposed of keeps its write lock, so that no reader gets in again. */
  private boolean shutsOutReaders() {
    Call view = Values.callOf(acquisition.receiver());
    return view != null
        && view.name().equals("writeLock")
        && !lock.body().isLambda()
        && DISPOSALS.contains(lock.body().method().name());
  }

  /** Whether a finally block releases the lock unless a method that is given it has done so. */
  private boolean sharesRelease() {
    List<Call> releases = lock.releases();
    return releases.stream().anyMatch(call -> call.site().inFinally())
        && lock.trace().heldAt().keySet().stream()
            .anyMatch(
                step ->
                    step instanceof Call call
                        && !call.site().inFinally()
                        && lock.program.isOwn(call.target().owner())
                        && call.arguments().stream().anyMatch(this::isLock));
  }

  private boolean isNamedAsAcquirer() {
    return !lock.body().isLambda() && Helpers.isNamedAsAcquirer(lock.body().method().name());
  }

  private boolean expires() {
    if (!lock.program.is(acquisition, Role.LOCK_LEASE)) {
      return false;
    }
    Long lease =
        lock.values.number(
            acquisition.argument(acquisition.target().parameterTypes().lastIndexOf("J")));
    return lease == null || lease > 0;
  }

  private boolean returnsGuard() {
    MethodInfo method = lock.body().method();
    String made = method.isInitialiser() ? method.owner().name() : method.ref().returnType();
    if (!lock.body().isLambda()
        && lock.program.isSubtype(made, "java/lang/AutoCloseable")
        && (method.isInitialiser() || !lock.program.isJdk(made) || made.endsWith("Closeable"))) {
      return true;
    }
    return lock.body().steps(Step.Kind.RETURN).stream().anyMatch(step -> carriesLock(step.value()));
  }

  private boolean carriesLock(Value value) {
    for (Value option : value.alternatives()) {
      Call made = Values.callOf(option);
      if (isLock(option)
          || isStamp(option)
          || (made != null && made.isNew() && made.arguments().stream().anyMatch(this::isLock))) {
        return true;
      }
    }
    return false;
  }

  private boolean isLock(Value value) {
    return lock.values.same(value, acquisition.receiver())
        || lock.values.same(value, lock.use().lock());
  }

  private boolean isStamp(Value value) {
    return value.equals(acquisition.result());
  }

  private boolean isPassedOn() {
    // Other code has no way to one that is made here, unless it is given it.
    boolean madeHere = lock.use().lock() instanceof Value.Result made && made.call().isNew();
    for (Step step : madeHere ? lock.body().steps() : lock.body().flow().after(acquisition)) {
      List<Value> passed = step instanceof Call call ? call.arguments() : List.of(step.value());
      boolean kept =
          step instanceof Call call
              ? !lock.program.is(call, Role.NEVER_THROWS) && !lock.releases().contains(call)
              : !(step.operands().get(0) instanceof Value.Opaque);
      if (kept && passed.stream().anyMatch(value -> isLock(value) || isStamp(value))) {
        return true;
      }
    }
    return false;
  }

  private boolean worksWhileHolding() {
    for (Step step : lock.trace().heldAt().keySet()) {
      boolean work =
          step instanceof Call call
              ? lock.locks.usesOf(call).isEmpty() && Throwing.of(lock.program).canThrow(call)
              : step.kind() == Step.Kind.WRITE && !releasers.hasCounterpart(false);
      if (work) {
        return true;
      }
    }
    return false;
  }

  private boolean isPrivateField() {
    FieldInfo field =
        lock.use().lock() instanceof Value.Field named ? lock.program.field(named) : null;
    return field != null && field.isPrivate() && lock.use().source() != LockUse.Source.NAMES;
  }
}
