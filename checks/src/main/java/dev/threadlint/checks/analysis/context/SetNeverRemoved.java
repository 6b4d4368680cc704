package dev.threadlint.checks.analysis.context;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;

/**
 * The textbook form of a forgotten thread local: {@code USER.set(user); count();}, where no code
 * removes that value. A method that removes only what it has set itself does not count.
 */
public record SetNeverRemoved(Slot slot, Call set) {
  /** How many callers up a removal is looked for. */
  private static final int DEPTH = 4;

  /** The first such set of each slot in a body. */
  public static List<SetNeverRemoved> in(Program program, Body body) {
    List<SetNeverRemoved> found = new ArrayList<>(0);
    Accesses accesses = Accesses.of(program);
    for (Call call : body.calls()) {
      if (accesses.bindsDirectly(call) && !program.is(call, Role.REQUEST_CONTEXT)) {
        for (Slot slot : accesses.writes(call)) {
          if (found.stream().noneMatch(each -> each.slot.equals(slot))
              && isNeverRemoved(program, call, slot)) {
            found.add(new SetNeverRemoved(slot, call));
          }
        }
      }
    }
    return found;
  }

  private static boolean isNeverRemoved(Program program, Call set, Slot slot) {
    SlotUses uses = new SlotUses(program, slot);
    Body body = set.body();
    if (isUndoneAround(program, uses, body, DEPTH)
        || uses.fillsCache(set)
        || (set.argument(0) instanceof Value.Constant lowered && !lowered.truthy())
        || lastsWithThread(program, body, DEPTH)) {
      return false;
    }
    List<Call> calls = uses.calls();
    if (calls == null
        || calls.stream()
            .anyMatch(call -> uses.undoesForOthers(call) || mayReset(program, uses, call, set))) {
      return false;
    }
    // A bare setter may be there for the scope of another method, or for another module.
    FieldInfo field = uses.field();
    return (field != null && field.isPrivate() && calls.stream().noneMatch(uses::undoes))
        || body.flow().after(set).stream()
            .anyMatch(step -> step instanceof Call work && isWork(program, work));
  }

  private static boolean isWork(Program program, Call call) {
    return !call.isNew() && !Accesses.of(program).bindsDirectly(call);
  }

  /** Whether another set may end this one's value: it stores a constant, or what was kept. */
  private static boolean mayReset(Program program, SlotUses uses, Call other, Call set) {
    if (other.equals(set) || !uses.sets(other)) {
      return false;
    }
    Value stored = other.argument(0);
    return stored instanceof Value.Constant constant
        ? !constant.truthy()
        : stored instanceof Value.Field
            || (stored instanceof Value.Parameter
                && Callees.of(program).callersOf(other.body().method()).stream()
                    .anyMatch(uses::undoes));
  }

  /** Whether the body, the code that it is written in, or a caller undoes the slot. */
  private static boolean isUndoneAround(Program program, SlotUses uses, Body body, int depth) {
    for (Body code = body; code != null; code = code.parent()) {
      if (code.calls().stream().anyMatch(uses::undoes)) {
        return true;
      }
    }
    return depth > 0
        && Callees.of(program).callersOf(body.method()).stream()
            .anyMatch(caller -> isUndoneAround(program, uses, caller.body(), depth - 1));
  }

  /** Whether the value is set for the whole of a thread that is no pool's. */
  private static boolean lastsWithThread(Program program, Body body, int depth) {
    if (ThreadBodies.endsThread(program, body)
        || (!body.isLambda()
            && !program.library().labels(body.method(), Role.LIFECYCLE).isEmpty())) {
      return true;
    }
    List<Call> callers =
        depth > 0 && body.method().isPrivate()
            ? Callees.of(program).callersOf(body.method())
            : List.of();
    return !callers.isEmpty()
        && callers.stream().allMatch(call -> lastsWithThread(program, call.body(), depth - 1));
  }
}
