package dev.threadlint.checks.analysis.context;

import dev.threadlint.checks.analysis.exits.BarePair;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;

/**
 * The textbook form of a leaked thread local: {@code USER.set(user); count(); USER.remove();}. The
 * two calls may be a holder's, and the second may put the earlier value back.
 */
public record SetWithoutFinally(Slot slot, BarePair pair) {
  /** The pairs of a body. Of several sets before one remove, the first stands for all. */
  public static List<SetWithoutFinally> in(Program program, Body body) {
    List<SetWithoutFinally> found = new ArrayList<>(0);
    Accesses accesses = Accesses.of(program);
    for (Call call : body.calls()) {
      if (!accesses.isNearBinding(call.target()) && !accesses.bindsDirectly(call)) {
        continue;
      }
      for (Slot slot : accesses.writes(call)) {
        SlotUses uses = new SlotUses(program, slot);
        if (uses.undoes(call)
            || (!accesses.bindsDirectly(call) && BarePair.hasFinally(program, call))) {
          continue;
        }
        List<Call> removals = body.calls().stream().filter(uses::undoes).toList();
        BarePair pair = removals.isEmpty() ? null : BarePair.of(program, call, removals);
        if (pair != null
            && !closesResource(program, pair.release())
            && (pair.onEveryReturn() || (uses.isConfined() && !uses.fillsCache(call)))
            && found.stream().noneMatch(each -> each.endsWith(slot, pair.release()))) {
          found.add(new SetWithoutFinally(slot, pair));
        }
      }
    }
    return found;
  }

  private boolean endsWith(Slot other, Call release) {
    return slot.equals(other) && pair.release().equals(release);
  }

  /** A scope object is closed by try-with-resources, which is as good as a {@code finally}. */
  private static boolean closesResource(Program program, Call call) {
    return call.name().equals("close")
        && program.isSubtype(call.target().owner(), "java/lang/AutoCloseable");
  }
}
