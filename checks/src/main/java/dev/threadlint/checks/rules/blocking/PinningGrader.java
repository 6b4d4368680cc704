package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.blocking.Block;
import dev.threadlint.checks.analysis.blocking.Blocking;
import dev.threadlint.checks.analysis.blocking.FirstUses;
import dev.threadlint.checks.analysis.blocking.GivenStreams;
import dev.threadlint.checks.analysis.locks.Hold;
import dev.threadlint.checks.analysis.reach.Effect;
import dev.threadlint.checks.analysis.reach.Region;
import dev.threadlint.checks.analysis.threads.OnceGuards;
import dev.threadlint.checks.catalog.Harm;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.program.Program;
import java.util.List;

/** Grades what a library does under a monitor, where the harm is the pinned carrier. */
public final class PinningGrader {
  private final Program program;
  private final LockGrading grading;
  private final GivenStreams streams;

  public PinningGrader(Program program) {
    this.program = program;
    this.streams = new GivenStreams(program);
    this.grading = new LockGrading(program, /* pinning= */ true);
  }

  /** The calls of a region that block. A wait on its own monitor counts: it keeps the carrier. */
  public List<Blocking.Blocked> among(List<Call> region, Hold hold) {
    return Blocking.of(program)
        .among(region, (member, effect) -> harmOf(member, effect, hold), /* briefly= */ true);
  }

  private Evidence harmOf(Region.Member member, Effect effect, Hold hold) {
    Evidence harm = grading.harmOf(member, effect, List.of(hold));
    if (!harm.isShown()) {
      return effect.evidence().isShown()
              && ((Block) effect.what()).harm() == Harm.STALL
              && runsOnceForEachCall(member.call())
          ? Evidence.SHOWN
          : harm;
    } else if (effect.what() == Block.STREAM
        && effect.subject() instanceof Value.Field field
        && streams.areLocal(field)) {
      return Evidence.suspected(
          "the jar itself gives it only streams in memory, on the console or on files");
    }
    return Evidence.shownIf(
        !(member.call().body().method().isStatic() && FirstUses.initialisesField(member.call())),
        "it runs only on first use, to set a static field");
  }

  /**
   * What an object of a local class does once, it does for each call of the method that makes it.
   */
  private boolean runsOnceForEachCall(Call call) {
    Value.Field guard =
        Names.isLocal(call.body().method().owner().name())
            ? new OnceGuards(program).guardOf(call)
            : null;
    return guard != null && guard.base() instanceof Value.This self && !self.outer();
  }
}
