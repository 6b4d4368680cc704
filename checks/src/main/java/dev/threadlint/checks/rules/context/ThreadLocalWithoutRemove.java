package dev.threadlint.checks.rules.context;

import dev.threadlint.checks.analysis.context.Accesses;
import dev.threadlint.checks.analysis.context.Duties;
import dev.threadlint.checks.analysis.context.SetNeverRemoved;
import dev.threadlint.checks.analysis.context.SetWithoutFinally;
import dev.threadlint.checks.analysis.context.Slot;
import dev.threadlint.checks.analysis.exits.BarePair;
import dev.threadlint.checks.analysis.exits.Leak;
import dev.threadlint.checks.analysis.repair.Repairs;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Reports thread-bound state that outlives the code that bound it. */
public final class ThreadLocalWithoutRemove implements Rule {
  private static final String HARM = "The next task on this pooled thread sees the value. ";
  private static final String TRY =
      "Start a try block right after setting it, and remove it in the finally.";

  @Override
  public void check(Unit unit) {
    for (Body body : unit.bodies()) {
      Set<Slot> reported = new HashSet<>();
      Set<Call> paired = new HashSet<>();
      for (SetWithoutFinally bare : SetWithoutFinally.in(unit.program(), body)) {
        paired.add(bare.pair().acquisition());
        report(unit, bare);
      }
      for (Duties.Dropped dropped : Duties.of(unit.program()).droppedBy(body)) {
        reported.add(dropped.slot());
        if (!paired.contains(dropped.leak().acquisition())) {
          report(unit, body, dropped);
        }
      }
      for (SetNeverRemoved kept : SetNeverRemoved.in(unit.program(), body)) {
        Slot slot = kept.slot();
        if (!reported.contains(slot)) {
          unit.report(
              kept.set(), slot.describe(), slot.quoted() + " is set and not removed", HARM + TRY);
        }
      }
    }
  }

  private static void report(Unit unit, SetWithoutFinally bare) {
    BarePair pair = bare.pair();
    Slot slot = bare.slot();
    String fact =
        Accesses.of(unit.program()).nullifies(pair.release()).isEmpty()
            ? " is not removed in a finally block"
            : " is set to null, not removed, and in no finally block";
    unit.report(
            pair.acquisition(),
            slot.describe(),
            slot.quoted() + fact + pair.consequence("set"),
            HARM + TRY)
        .related(pair.cause())
        .related(pair.release())
        .repairedBy(Repairs.ofBinding(unit.program(), pair.acquisition(), pair.release()));
  }

  private static void report(Unit unit, Body body, Duties.Dropped dropped) {
    Accesses accesses = Accesses.of(unit.program());
    Slot slot = dropped.slot();
    Leak leak = dropped.leak();
    String name = slot.quoted();
    List<Call> clears = matching(body, slot, accesses::clears);
    List<Call> nulls = matching(body, slot, accesses::nullifies);
    String message =
        switch (dropped.why()) {
          case NO_CLEARER -> name + " is set, and no code can remove it";
          case NOT_CLOSED -> name + " is set, and close() does not remove it";
          case NO_CLOSER ->
              name + " is set, and the callback that always follows does not remove it";
          case CLOSER_SKIPPED ->
              name + " stays set when " + leak.describe() + ", as afterCompletion is then skipped";
          case EXIT ->
              !nulls.isEmpty()
                  ? name + " is set to null, not removed"
                  : clears.isEmpty() && leak.returns()
                      ? name + " is set and not removed"
                      : name + " stays set when " + leak.describe();
        };
    String remedy =
        switch (dropped.why()) {
          case NO_CLEARER ->
              "Give the holder a method that calls remove(), and call that in a finally block.";
          case NOT_CLOSED -> "Remove it in close(), or restore the earlier value there.";
          case NO_CLOSER -> "Remove it in the closing callback, such as afterCompletion.";
          case CLOSER_SKIPPED -> "Set it only once the request is accepted.";
          case EXIT -> TRY;
        };
    unit.report(leak.acquisition(), slot.describe(), message, HARM + remedy)
        .related(leak.cause())
        .repairedBy(nulls.isEmpty() ? null : Repairs.ofSetNull(unit.program(), nulls.get(0)));
  }

  private static List<Call> matching(Body body, Slot slot, Function<Call, Set<Slot>> access) {
    return body.calls().stream()
        .filter(call -> access.apply(call).stream().anyMatch(slot::overlaps))
        .toList();
  }
}
