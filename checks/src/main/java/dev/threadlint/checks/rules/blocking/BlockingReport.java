package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.blocking.Blocking;
import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.locks.Monitors;
import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.program.Program;
import java.util.List;

/** Words the findings of the rules about blocking in a region. */
final class BlockingReport {
  private BlockingReport() {}

  /** Reports a blocking call; {@code where} follows the kind of blocking in the message. */
  @com.google.errorprone.annotations.CanIgnoreReturnValue
  static Fault of(Unit unit, Blocking.Blocked blocked, String where, String remedy) {
    return unit.report(
            blocked.call(),
            blocked.call().target().display(),
            blocked.kind().phrase() + " " + where,
            remedy)
        .via(blocked.chain());
  }

  /** The harm and the way out, for blocking under a monitor or lock of this name. */
  static String remedy(String lock, boolean remote) {
    return "Every thread that needs '"
        + lock
        + "' waits "
        + (remote ? "for the remote side" : "as long as this call does")
        + ". Read what you need under the lock, then call outside it.";
  }

  /** Reports what blocks in the functions that some calls run, unless a monitor is held too. */
  static void inFunctionsOf(Unit unit, List<Call> runners, String where, String remedy) {
    Program program = unit.program();
    for (Blocking.Blocked blocked :
        Blocking.of(program).among(runners, (member, effect) -> Blocking.isUnknownStream(effect))) {
      if (!Callbacks.of(program).runNow(blocked.outermost()).isEmpty()
          && !Monitors.anyAround(program, blocked.call())) {
        of(unit, blocked, where, remedy).related(blocked.outermost());
      }
    }
  }
}
