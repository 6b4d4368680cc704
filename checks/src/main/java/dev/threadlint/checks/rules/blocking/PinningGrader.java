package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.blocking.Blocking;
import dev.threadlint.checks.analysis.locks.Hold;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.program.Program;
import java.util.List;

/** Grades what a library does under a monitor, where the harm is the pinned carrier. */
public final class PinningGrader {
  private final Program program;
  private final LockGrading grading;

  public PinningGrader(Program program) {
    this.program = program;
    this.grading = new LockGrading(program, /* pinning= */ true);
  }

  /** The calls of a region that block. A wait on its own monitor counts: it keeps the carrier. */
  public List<Blocking.Blocked> among(List<Call> region, Hold hold) {
    return Blocking.of(program)
        .among(
            region,
            (member, effect) -> grading.harmOf(member, effect, List.of(hold)),
            /* briefly= */ true);
  }
}
