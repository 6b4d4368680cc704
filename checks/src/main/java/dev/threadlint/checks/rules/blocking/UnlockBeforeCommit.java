package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.locks.Hold;
import dev.threadlint.checks.analysis.locks.Holds;
import dev.threadlint.checks.analysis.locks.Locks;
import dev.threadlint.checks.analysis.locks.ReceiverNames;
import dev.threadlint.checks.analysis.locks.TracedLock;
import dev.threadlint.checks.analysis.reach.Region;
import dev.threadlint.checks.analysis.threads.EntryPoints;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Mentions;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reports a lock that is released before the transaction that wrote under it commits. */
public final class UnlockBeforeCommit implements Rule {
  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    if (!program.library().isPresent(Role.TRANSACTIONAL)
        && Mentions.of(program).calling("commit").isEmpty()) {
      return;
    }
    for (Body body : unit.bodies()) {
      if (Holds.anyIn(program, body.method())) {
        checkHoldsOf(unit, body);
      }
    }
    for (LentCode lent : LentCode.in(unit)) {
      Hold hold = lent.hold();
      if (!hold.shared() && isPlainHelper(program, lent)) {
        List<Call> held = lent.code().calls();
        Place place = new Place.AtStep(lent.handOver());
        check(unit, new Locked(place, Values.describe(hold.lock()), hold, held));
      }
    }
  }

  /** A stretch of code under a lock, and the place where that is taken. */
  private record Locked(Place place, String name, Hold hold, List<Call> calls) {}

  /** Whether a helper unlocks before it returns, and commits nothing itself. */
  private static boolean isPlainHelper(Program program, LentCode lent) {
    TracedLock explicit = explicitLockOf(program, lent.hold());
    return (explicit == null || isReleasedAtOnce(program, explicit))
        && lent.run().body().calls().stream().noneMatch(PendingWrites.of(program)::commits);
  }

  private static void checkHoldsOf(Unit unit, Body body) {
    Program program = unit.program();
    Holds holds = new Holds(program, body);
    for (Hold hold : holds.all()) {
      TracedLock explicit = explicitLockOf(program, hold);
      if (hold.shared() || (explicit != null && !isReleasedAtOnce(program, explicit))) {
        continue;
      }
      List<Call> held = new ArrayList<>();
      for (Call call : body.calls()) {
        for (Hold other : holds.at(call)) {
          if (Objects.equals(other.entry(), hold.entry())) {
            held.add(call);
          }
        }
      }
      String name =
          explicit == null ? Values.describe(hold.lock()) : ReceiverNames.nameOf(explicit);
      check(unit, new Locked(placeOf(hold), name, hold, held));
    }
  }

  /**
   * Lombok's {@code @Synchronized} and {@code @Locked} lock the method, on a field of their own.
   */
  private static Place placeOf(Hold hold) {
    return hold.lock() instanceof Value.Field field && field.name().equalsIgnoreCase("$lock")
        ? new Place.AtMethod(hold.body().method())
        : BlockingReport.placeOf(hold);
  }

  private static @Nullable TracedLock explicitLockOf(Program program, Hold hold) {
    if (hold.entry() instanceof Call acquisition) {
      for (TracedLock lock : Locks.of(program).tracedIn(hold.body())) {
        if (lock.on(acquisition).acquires()) {
          return lock;
        }
      }
    }
    return null;
  }

  /** Whether the body lets go of a lock as it goes on, and leaves that to no later callback. */
  private static boolean isReleasedAtOnce(Program program, TracedLock lock) {
    boolean released = false;
    for (Call release : lock.releases()) {
      if (awaitsCompletion(program, program.resolve(release.target()))) {
        return false;
      }
      released |= !lock.body().flow().isHandler(release);
    }
    return released && lock.deferred().isEmpty() && !awaitsCompletionOf(program, lock);
  }

  /** As {@code registerSynchronization(new Unlocker(lock))}. */
  private static boolean awaitsCompletionOf(Program program, TracedLock lock) {
    for (Call call : lock.body().calls()) {
      if (call.arguments().contains(lock.use().lock())
          && (isCompletionCallback(program, call.target())
              || awaitsCompletion(program, program.resolve(call.target())))) {
        return true;
      }
    }
    return false;
  }

  private static boolean awaitsCompletion(Program program, @Nullable MethodInfo helper) {
    return helper != null
        && program.isOwn(helper.owner().name())
        && helper.outline().calls().stream().anyMatch(call -> isCompletionCallback(program, call));
  }

  private static boolean isCompletionCallback(Program program, MethodRef method) {
    return method.isConstructor()
        && program.library().hasMethodWith(method.owner(), Set.of(Role.AFTER_COMMIT));
  }

  private static void check(Unit unit, Locked locked) {
    Program program = unit.program();
    List<Region.Member> region = Region.of(program, locked.calls);
    LaterCommits commits = new LaterCommits(program, locked.hold.lock());
    for (PendingWrites.Write write : PendingWrites.of(program).among(region)) {
      Call call = write.member().outermost();
      LaterCommits.Commit commit = commits.after(call);
      if (commit != null && (commit.call() == null || !locked.calls.contains(commit.call()))) {
        report(unit, locked, write, commit)
            .explains(region.stream().map(Region.Member::call).toList());
        return;
      }
    }
  }

  private static Fault report(
      Unit unit, Locked locked, PendingWrites.Write write, LaterCommits.Commit commit) {
    Call call = write.member().call();
    Fault fault =
        unit.report(
                locked.place,
                locked.name,
                "'"
                    + locked.name
                    + "' is released before the transaction of "
                    + commit.owner().ref().display()
                    + " commits the write of "
                    + call.target().display(),
                "The next holder reads the rows as they were, and repeats or overwrites the change."
                    + " Take the lock around the transaction, or let the database lock the rows.")
            .via(write.chain())
            .related(call)
            .restsOn(write.evidence())
            .restsOn(commit.evidence())
            .restsOn(EntryPoints.of(unit.program()).runsConcurrently(write.member().outermost()));
    if (locked.hold.isMonitor()) {
      BlockingReport.addPinning(unit, fault);
    }
    return fault;
  }
}
