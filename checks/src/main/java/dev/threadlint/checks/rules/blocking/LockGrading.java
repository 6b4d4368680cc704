package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.blocking.Block;
import dev.threadlint.checks.analysis.blocking.Blocking;
import dev.threadlint.checks.analysis.blocking.FirstUses;
import dev.threadlint.checks.analysis.blocking.LockPurpose;
import dev.threadlint.checks.analysis.blocking.LockUsers;
import dev.threadlint.checks.analysis.locks.Hold;
import dev.threadlint.checks.analysis.reach.Effect;
import dev.threadlint.checks.analysis.reach.Region;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.program.Program;
import java.util.List;

/** Whether blocking under a monitor or lock is shown to hold up threads that had other work. */
final class LockGrading {
  private final Program program;
  private final boolean pinning;

  /** With {@code pinning} the harm is the pinned carrier, whatever the monitor is for. */
  LockGrading(Program program, boolean pinning) {
    this.program = program;
    this.pinning = pinning;
  }

  /** The evidence for the harm of one effect of a call, under these locks. */
  Evidence harmOf(Region.Member member, Effect effect, List<Hold> holds) {
    if (!effect.evidence().isShown()) {
      return effect.evidence();
    }
    boolean pins = pinning && effect.what() != Block.FILE;
    if (pins && effect.what() == Block.STREAM && effect.subject() instanceof Value.Field) {
      return Evidence.SHOWN;
    }
    LockPurpose purpose = new LockPurpose(program);
    if (!pins && holds.stream().allMatch(hold -> purpose.isFor(hold, member.call(), effect))) {
      return Evidence.suspected(
          "the lock is there to serialise that very file, stream or connection");
    } else if (FirstUses.fillsCacheOnce(member.call(), effect)) {
      return Evidence.suspected("it runs only to fill a cache on first use");
    } else if (holds.stream().allMatch(this::isOnlyTried)) {
      return Evidence.suspected("the lock is only ever tried, so no thread waits for it");
    }
    return Blocking.of(program).holdsOthersUp(member, effect);
  }

  /** Whether each acquisition of a lock in a field is a {@code tryLock()} with no time to wait. */
  private boolean isOnlyTried(Hold hold) {
    return hold.isOnlyTried(program)
        && hold.lock() instanceof Value.Field
        && LockUsers.of(program).sharing(hold).stream()
            .allMatch(user -> user.hold().isOnlyTried(program));
  }
}
