package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.blocking.Blocking;
import dev.threadlint.checks.analysis.calls.Hops;
import dev.threadlint.checks.analysis.locks.Monitors;
import dev.threadlint.checks.analysis.pools.Pools;
import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;

/**
 * Reports what blocks in code that a call hands over to be run later, such as a task or a loader.
 */
final class HandedCode {
  private HandedCode() {}

  /** Each finding is on the call that blocks; if that is in another file, on the hand-over. */
  static void report(Unit unit, Call handover, List<Body> code, String where, String remedy) {
    Program program = unit.program();
    Blocking blocking = Blocking.of(program);
    for (Body body : code) {
      for (Blocking.Blocked blocked : blocking.among(body.calls(), blocking::holdsOthersUp)) {
        // A fork-join task that waits for its subtasks helps to run them.
        if (!Monitors.anyAround(program, blocked.call())
            && !program.isSubtype(blocked.last().target().owner(), Pools.FORK_JOIN_TASK)) {
          Fault fault =
              BlockingReport.of(
                      unit,
                      isWrittenAt(handover, body) ? blocked : seenFrom(handover, blocked),
                      where,
                      remedy)
                  .causedAt(new Place.AtStep(handover));
          if (program.is(handover, Role.MAP_COMPUTE)) {
            BlockingReport.addPinning(unit, fault);
          }
        }
      }
    }
  }

  private static boolean isWrittenAt(Call handover, Body code) {
    return Names.topLevel(code.method().owner().name())
        .equals(Names.topLevel(handover.body().method().owner().name()));
  }

  private static Blocking.Blocked seenFrom(Call handover, Blocking.Blocked blocked) {
    List<Hop> chain = new ArrayList<>(List.of(Hops.at(blocked.call())));
    chain.addAll(blocked.chain());
    return new Blocking.Blocked(
        handover, handover, blocked.last(), blocked.kind(), chain, blocked.evidence());
  }
}
