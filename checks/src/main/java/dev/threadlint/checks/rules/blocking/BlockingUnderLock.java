package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.blocking.Block;
import dev.threadlint.checks.analysis.blocking.Blocking;
import dev.threadlint.checks.analysis.blocking.Sockets;
import dev.threadlint.checks.analysis.exits.Resource;
import dev.threadlint.checks.analysis.locks.DistributedLocks;
import dev.threadlint.checks.analysis.locks.Locks;
import dev.threadlint.checks.analysis.locks.Monitors;
import dev.threadlint.checks.analysis.locks.ReceiverNames;
import dev.threadlint.checks.analysis.locks.TracedLock;
import dev.threadlint.checks.analysis.reach.Effect;
import dev.threadlint.checks.analysis.reach.Region;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reports each call that blocks, at any depth, while an explicit lock is held. */
public final class BlockingUnderLock implements Rule {
  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    for (Body body : unit.bodies()) {
      for (TracedLock lock : Locks.of(program).tracedIn(body)) {
        if (!DistributedLocks.isPartOfOne(program, lock)) {
          check(unit, lock);
        }
      }
    }
    for (LentCode lent : LentCode.in(unit)) {
      if (!lent.hold().isMonitor() && !isDistributed(program, lent)) {
        check(unit, lent);
      }
    }
  }

  private static boolean isDistributed(Program program, LentCode lent) {
    return DistributedLocks.isDistributed(program, lent.hold().lock())
        || Locks.of(program).tracedIn(lent.run().body()).stream()
            .anyMatch(lock -> DistributedLocks.isPartOfOne(program, lock));
  }

  private static void check(Unit unit, LentCode lent) {
    for (Blocking.Blocked blocked : lent.blocked(unit.program(), /* ownStreamsCount= */ false)) {
      if (!Monitors.anyAround(unit.program(), blocked.call())) {
        BlockingReport.of(unit, blocked, lent.where(), remedy(lent.lockName()))
            .related(lent.handOver());
      }
    }
  }

  private static String remedy(String lock) {
    return BlockingReport.remedy(lock, /* remote= */ false);
  }

  private static void check(Unit unit, TracedLock lock) {
    Program program = unit.program();
    List<Call> guarded = new ArrayList<>(lock.body().calls());
    guarded.removeIf(
        call ->
            lock.holderAt(call) == null
                || lock.on(call) != Resource.Action.NONE
                || Sockets.isOnOwnWrapper(call)
                || isCalleesMatter(program, lock.retakenIn(call)));
    for (Blocking.Blocked blocked :
        Blocking.of(program)
            .among(guarded, (member, effect) -> isHarmless(program, lock, member, effect))) {
      if (blocked.kind() == Block.MONITOR_WAIT || !Monitors.anyAround(program, blocked.call())) {
        String name = ReceiverNames.nameOf(lock);
        BlockingReport.of(unit, blocked, "while holding '" + name + "'", remedy(name))
            .related(lock.holderAt(blocked.outermost()));
      }
    }
  }

  /** A callee that unlocks for its work is safe, and one that locks for it has the finding. */
  private static boolean isCalleesMatter(Program program, @Nullable TracedLock again) {
    return again != null
        && (again.startsByReleasing()
            || again.body().calls().stream()
                .anyMatch(
                    call ->
                        again.holderAt(call) != null && Blocking.of(program).surelyBlocks(call)));
  }

  private static boolean isHarmless(
      Program program, TracedLock lock, Region.Member member, Effect effect) {
    if (effect.what() == Block.CONDITION_WAIT) {
      return mayBelongTo(program, lock, Objects.requireNonNull(effect.subject()));
    }
    return Blocking.isOwnStream(effect, lock.body())
        || (Blocking.isUnknownStream(effect) && !Blocking.isCallersStream(effect, member));
  }

  private static boolean mayBelongTo(Program program, TracedLock lock, Value condition) {
    return !Values.of(program)
        .alwaysFrom(
            condition, made -> made.name().equals("newCondition") && lock.isOther(made.receiver()));
  }
}
