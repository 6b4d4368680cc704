package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.blocking.Block;
import dev.threadlint.checks.analysis.blocking.Blocking;
import dev.threadlint.checks.analysis.exits.Resource;
import dev.threadlint.checks.analysis.locks.DistributedLocks;
import dev.threadlint.checks.analysis.locks.Hold;
import dev.threadlint.checks.analysis.locks.Locks;
import dev.threadlint.checks.analysis.locks.Monitors;
import dev.threadlint.checks.analysis.locks.ReceiverNames;
import dev.threadlint.checks.analysis.locks.TracedLock;
import dev.threadlint.checks.analysis.reach.Effect;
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
        lent.report(unit, /* pinning= */ false);
      }
    }
  }

  private static boolean isDistributed(Program program, LentCode lent) {
    return DistributedLocks.isDistributed(program, lent.hold().lock())
        || Locks.of(program).tracedIn(lent.run().body()).stream()
            .anyMatch(lock -> DistributedLocks.isPartOfOne(program, lock));
  }

  private static void check(Unit unit, TracedLock lock) {
    Program program = unit.program();
    List<Call> guarded = new ArrayList<>(lock.body().calls());
    guarded.removeIf(
        call ->
            lock.holderAt(call) == null
                || lock.on(call) != Resource.Action.NONE
                || isCalleesMatter(program, lock.retakenIn(call)));
    LockGrading grading = new LockGrading(program, /* pinning= */ false);
    for (Blocking.Blocked blocked :
        Blocking.of(program)
            .among(
                guarded,
                (member, effect) ->
                    givesUp(program, lock, effect)
                        ? null
                        : grading.harmOf(
                            member, effect, List.of(holdAt(lock, member.outermost()))))) {
      if (blocked.kind() == Block.MONITOR_WAIT || !Monitors.anyAround(program, blocked.call())) {
        Hold hold = holdAt(lock, blocked.outermost());
        String name = ReceiverNames.nameOf(lock);
        BlockingReport.underLock(unit, blocked, hold, name, "while holding '" + name + "'")
            .causedAt(BlockingReport.placeOf(hold));
      }
    }
  }

  private static Hold holdAt(TracedLock lock, Call call) {
    Call acquisition = Objects.requireNonNull(lock.holderAt(call));
    return new Hold(lock.use().lock(), lock.body(), acquisition, lock.use().isShared(), true);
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

  /** Whether an effect is a wait on a condition that may be this lock's, which gives it up. */
  private static boolean givesUp(Program program, TracedLock lock, Effect effect) {
    Value condition = effect.subject();
    return effect.what() == Block.CONDITION_WAIT
        && condition != null
        && !Values.of(program)
            .alwaysFrom(
                condition,
                made -> made.name().equals("newCondition") && lock.isOther(made.receiver()));
  }
}
