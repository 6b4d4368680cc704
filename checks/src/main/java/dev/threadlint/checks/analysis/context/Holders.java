package dev.threadlint.checks.analysis.context;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.Set;

/** Tells state that belongs to a request from per-thread caches and counters. */
final class Holders {
  private final Program program;
  private final Values values;

  Holders(Program program) {
    this.program = program;
    this.values = Values.of(program);
  }

  /** Whether a slot holds what a request put there, and no other thread inherits it. */
  boolean isRequestBound(Slot slot) {
    if (slot.variable() == null) {
      // A log line without its trace id is no fault of the task.
      return !slot.isOfLog();
    }
    FieldInfo field = slot.variable() instanceof Value.Field named ? program.field(named) : null;
    if (field == null
        || !program.isOwn(field.owner().name())
        || isInherited(slot.variable())
        || Names.hasWord(Names.simple(field.owner().name()), Set.of("logger"))) {
      return false;
    }
    if (MapHolders.holds(program, slot)) {
      return true;
    }
    for (Step use : Clearers.of(program).usesOf(field)) {
      if (use instanceof Call set
          && program.is(set, Role.THREAD_LOCAL_SET)
          && isGiven(set.argument(0))
          && !new Caches(program, set.body(), slot).isFilledBy(set)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isGiven(Value stored) {
    return Values.derives(stored, Value.Parameter.class::isInstance);
  }

  private boolean isInherited(Value variable) {
    return values.origins(variable).stream()
        .anyMatch(origin -> program.isSubtype(origin.type(), "java/lang/InheritableThreadLocal"));
  }
}
