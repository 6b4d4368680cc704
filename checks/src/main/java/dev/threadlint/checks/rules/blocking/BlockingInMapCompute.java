package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.locks.Monitors;
import dev.threadlint.checks.analysis.locks.ReceiverNames;
import dev.threadlint.checks.analysis.objects.ConcurrentMaps;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import java.util.List;

/** Reports each call that blocks in a function which a concurrent map runs under its own lock. */
public final class BlockingInMapCompute implements Rule {
  @Override
  public void check(Unit unit) {
    for (Call call : unit.calls(Role.RUNS_NOW)) {
      if (ConcurrentMaps.computesUnderLock(unit.program(), call)) {
        BlockingReport.inFunctionsOf(
            unit,
            List.of(call),
            Evidence.shownIf(
                !isMadeHere(call), "the map is the method's own, and no other writer is shown"),
            "inside " + call.name() + " of '" + ReceiverNames.nameOf(call) + "'",
            "The map holds a lock meanwhile, so writers of other keys wait too. Load first, then"
                + " putIfAbsent, or store a future.");
      }
    }
    for (Call call : unit.calls(Role.MAP_COMPUTE)) {
      if (!ConcurrentMaps.isCompute(call.target())) {
        checkLoader(unit, call);
      }
    }
  }

  /** A cache that is built on such a map runs its loader there. */
  private static void checkLoader(Unit unit, Call call) {
    List<String> types = call.target().parameterTypes();
    if (!types.isEmpty() && !Monitors.anyAround(unit.program(), call)) {
      HandedCode.report(
          unit,
          call,
          Callbacks.of(unit.program()).codeOf(call.value(), types.get(types.size() - 1)),
          "in a loader that the cache runs inside its map's compute",
          "The map holds a lock meanwhile, so writers of other keys wait too. Use an asynchronous"
              + " cache with an executor of your own.");
    }
  }

  private static boolean isMadeHere(Call compute) {
    return compute.receiver() instanceof Value.Result made
        && made.call().isNew()
        && made.call().body().equals(compute.body());
  }
}
