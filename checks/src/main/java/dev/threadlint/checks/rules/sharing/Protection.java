package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.analysis.locks.Guards;
import dev.threadlint.checks.analysis.locks.Hold;
import dev.threadlint.checks.analysis.locks.Holds;
import dev.threadlint.checks.analysis.locks.LockName;
import dev.threadlint.checks.analysis.threads.Runner;
import dev.threadlint.checks.analysis.threads.Singletons;
import dev.threadlint.checks.analysis.threads.Threads;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What keeps other threads away from the accesses to one piece of state. */
final class Protection {
  private final Program program;
  private final boolean isStatic;

  /**
   * Asks about one piece of state.
   *
   * @param isStatic whether all objects share it, so that a lock of each object guards nothing
   */
  Protection(Program program, boolean isStatic) {
    this.program = program;
    this.isStatic = isStatic;
  }

  /** The ways to an access on which nothing keeps others out, the busiest first. */
  List<Runner> openWays(Access access) {
    for (Step inner : access.steps().subList(1, access.steps().size())) {
      if (shields(inner, access.writes())) {
        return List.of();
      }
    }
    return Threads.of(program)
        .of(access.step(), access.object(), (step, object) -> shields(step, access.writes()));
  }

  /** All the ways to an access, the busiest first. */
  List<Runner> ways(Access access) {
    return Threads.of(program).of(access.step(), access.object(), (step, object) -> false);
  }

  /** The locks that are held on every way to an access; for a write, not just for reading. */
  Set<LockName> locksAt(Access access) {
    Set<LockName> names = new TreeSet<>();
    for (Step step : access.steps()) {
      names.addAll(
          access.writes() ? Guards.exclusiveAt(program, step) : Guards.heldAt(program, step));
    }
    return names;
  }

  /** Whether two sets of locks may have one in common. */
  boolean mayMeet(Set<LockName> left, Set<LockName> right) {
    for (LockName one : left) {
      for (LockName other : right) {
        if (one.equals(other)
            || (one.isOfClass()
                && other.isOfClass()
                && (program.isSubtype(one.key(), other.key())
                    || program.isSubtype(other.key(), one.key())))) {
          return true;
        }
      }
    }
    return (Guards.anyUnknown(left) && !right.isEmpty())
        || (Guards.anyUnknown(right) && !left.isEmpty());
  }

  /** How an open way is locked, as a message says it. */
  String inWords(Runner way) {
    for (Step step : way.path()) {
      for (Hold hold : holdsAt(step)) {
        return hold.shared() ? "under a read lock only" : "under the lock of just one object";
      }
    }
    return "with no lock";
  }

  /** Whether a step's own body, or the helper that runs it, keeps other threads out. */
  boolean shields(Step step, boolean exclusive) {
    for (Hold hold : holdsAt(step)) {
      if (!(exclusive && hold.shared()) && !(isStatic && isOfEachObject(hold))) {
        return true;
      }
    }
    return hasPermit(step)
        || program.library().roles(step.body().method().annotations()).has(Role.GUARDED_BY);
  }

  /** The locks of a step's own body, and of the helper that runs it. */
  List<Hold> holdsAt(Step step) {
    Body body = step.body();
    List<Hold> holds = new ArrayList<>(0);
    if (Holds.anyIn(program, body.method())) {
      holds.addAll(new Holds(program, body).at(step));
    }
    for (Step use : body.usesOfLambda()) {
      for (Holds.Lent lent :
          use instanceof Call call ? Holds.lentTo(program, call) : List.<Holds.Lent>of()) {
        if (lent.code().equals(body)) {
          holds.add(lent.hold());
        }
      }
    }
    return holds;
  }

  /** Whether a step holds a read or write lock from a field, whose other half has another name. */
  boolean holdsHalfOfAPair(Step step) {
    for (Hold hold : holdsAt(step)) {
      if (hold.lock() instanceof Value.Field half
          && Values.of(program).alwaysFrom(half, Role.LOCK_VIEW)) {
        return true;
      }
    }
    return false;
  }

  private boolean isOfEachObject(Hold hold) {
    Values values = Values.of(program);
    Value lock = values.simplify(hold.lock());
    Value owner = lock instanceof Value.Field field ? field.base() : lock;
    if (lock instanceof Value.Parameter given && program.inModule(given.type())) {
      return !Singletons.of(program).isShared(given.type());
    }
    return owner instanceof Value.This self
        && !Singletons.of(program).isShared(self.type())
        && !program.library().roles(lock.type()).has(Role.DISTRIBUTED_LOCK)
        && (lock instanceof Value.This || values.alwaysFrom(lock, this::makesOnePerObject));
  }

  private boolean makesOnePerObject(Call maker) {
    return maker.isNew()
        && maker.body().method().isInitialiser()
        && !maker.body().method().isStatic();
  }

  /** A semaphore, or a flag that is swapped, may well let in one thread at a time. */
  private boolean hasPermit(Step step) {
    for (Call call : step.body().calls()) {
      if (call.index() < step.index()) {
        Roles roles = program.roles(call);
        if (roles.has(Role.PERMIT_ACQUIRE)
            || roles.has(Role.PERMIT_TRY)
            || call.name().equals("holdsLock")
            || roles.has(Role.LOCK_HELD_TEST)
            || (swaps(call) && decides(call, step))) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean swaps(Call call) {
    return call.target().owner().startsWith("java/util/concurrent/atomic/")
        && (call.name().equals("compareAndSet") || call.name().equals("getAndSet"));
  }

  private static boolean decides(Call call, Step step) {
    boolean won = call.name().equals("compareAndSet");
    return step.body()
        .flow()
        .isGuarded(step, (truth, outcome) -> outcome == won && truth.value().equals(call.result()));
  }
}
