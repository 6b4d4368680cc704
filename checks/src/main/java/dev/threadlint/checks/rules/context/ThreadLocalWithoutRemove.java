package dev.threadlint.checks.rules.context;

import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reports thread-bound state that outlives the code that set it. */
public final class ThreadLocalWithoutRemove implements Rule {
  @Override
  public void check(Unit unit) {
    Accesses accesses = Accesses.of(unit.program());
    for (Body body : unit.bodies()) {
      Map<Slot, List<Access>> sets = new LinkedHashMap<>();
      for (Call call : body.calls()) {
        for (Access set : accesses.sets(call)) {
          sets.computeIfAbsent(set.slot(), key -> new ArrayList<>()).add(set);
        }
      }
      for (List<Access> ofOneSlot : sets.values()) {
        for (SlotLeaks.Found leak : new SlotLeaks(unit.program(), ofOneSlot).find()) {
          report(unit, leak);
        }
      }
    }
  }

  private static void report(Unit unit, SlotLeaks.Found leak) {
    Slot slot = leak.set().slot();
    Fault fault =
        unit.report(
                leak.set().call(),
                slot.describe(),
                slot.quoted() + " " + leak.fact(),
                leak.remedy())
            .restsOn(leak.evidence())
            .restsOn(leak.set().evidence())
            .repairedBy(leak.repair());
    leak.related().forEach(fault::related);
  }
}
