package dev.threadlint.checks.rules.context;

import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import org.jspecify.annotations.Nullable;

/** Reports a thread local that is copied when a thread is made, not when a task is submitted. */
public final class InheritableContextInPool implements Rule {
  static final String INHERITABLE = "java/lang/InheritableThreadLocal";

  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    for (Call call : unit.calls()) {
      String type = call.target().owner();
      if (call.isNew()
          && program.isSubtype(type, INHERITABLE)
          && !program.library().roles(type).has(Role.PROPAGATES_CONTEXT)) {
        Value.Field field = fieldOf(call);
        String name = field == null ? "InheritableThreadLocal" : field.name();
        unit.report(
                call,
                name,
                "'" + name + "' is inherited when a thread is made, not when a task is submitted",
                "A pooled thread keeps the value of the request that caused its creation. Use a"
                    + " plain ThreadLocal, and bind it around each task.")
            .restsOn(
                Evidence.shownIf(
                    field != null && SlotUses.of(program, Slot.of(program, field)).holdsGivenData(),
                    "no code of the module is seen to store a caller's data in it"));
      }
    }
  }

  private static Value.@Nullable Field fieldOf(Call creation) {
    for (Use use : Use.ofResult(creation)) {
      if (use.storedIn() != null) {
        return use.storedIn();
      }
    }
    return null;
  }
}
