package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.blocking.Block;
import dev.threadlint.checks.analysis.blocking.Blocking;
import dev.threadlint.checks.analysis.locks.Hold;
import dev.threadlint.checks.analysis.locks.Holds;
import dev.threadlint.checks.analysis.locks.Monitors;
import dev.threadlint.checks.analysis.reach.Region;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import java.util.ArrayList;
import java.util.List;

/**
 * A lambda or anonymous class that a helper runs under a lock, as in {@code withLock(() -> …)}.
 *
 * @param handOver the call of the helper
 * @param run the helper's call of the code
 * @param hold one of the helper's at that call, with the lock as the helper's caller names it
 */
record LentCode(Call handOver, Call run, Body code, Hold hold) {
  /** Those that are written in a file. Where the helper's own call blocks, it has the finding. */
  static List<LentCode> in(Unit unit) {
    List<LentCode> found = new ArrayList<>();
    for (Call call : unit.calls()) {
      for (Holds.Lent lent :
          call.body().method().outline().writesCode()
              ? Holds.lentTo(unit.program(), call)
              : List.<Holds.Lent>of()) {
        if (Region.isWrittenAt(call, lent.code())
            && onlyRuns(lent.call())
            && !Blocking.of(unit.program()).mayBlock(lent.call())) {
          found.add(new LentCode(call, lent.call(), lent.code(), lent.hold()));
        }
      }
    }
    return found;
  }

  /** A helper that also keeps the code or passes it on runs it here only for a refusal. */
  private static boolean onlyRuns(Call run) {
    return Use.in(run.body(), run.receiver()).stream()
        .allMatch(
            use ->
                use.callOnIt() != null
                    || (use.step() instanceof Call check
                        && check.target().owner().equals("java/util/Objects")));
  }

  /** Reports what blocks in the code. A wait for a signal may release the helper's very lock. */
  void report(Unit unit, boolean pinning) {
    LockGrading grading = new LockGrading(unit.program(), pinning);
    for (Blocking.Blocked blocked :
        Blocking.of(unit.program())
            .among(
                code.calls(),
                (member, effect) ->
                    ((Block) effect.what()).awaitsSignal() || effect.reportedUnder() != null
                        ? null
                        : grading.harmOf(member, effect, List.of(hold)))) {
      if (hold.isMonitor() || !Monitors.anyAround(unit.program(), blocked.call())) {
        String name = Values.describe(hold.lock());
        String where = "while " + handOver.target().display() + " holds '" + name + "'";
        BlockingReport.underLock(unit, blocked, hold, name, where)
            .causedAt(new Place.AtStep(handOver));
      }
    }
  }
}
