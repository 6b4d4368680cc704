package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.program.Program;

/** Reports the access that leaves out the lock under which a field is changed elsewhere. */
public final class InconsistentLocking implements Rule {
  private static final String REMEDY =
      "A lock keeps out only those who take it too, so updates are lost or an iteration fails."
          + " Hold the same lock at every access, or use a concurrent type.";

  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    LockingLapses lapses = LockingLapses.of(program);
    for (FieldInfo field : FieldsNearLocks.of(program).in(unit.classes())) {
      LockingLapses.Lapse lapse = lapses.in(field);
      if (lapse != null && unit.classes().contains(lapse.step().body().method().owner())) {
        Fault fault =
            unit.report(lapse.step(), field.name(), lapse.message(), REMEDY)
                .restsOn(lapse.evidence())
                .via(lapse.chain());
        if (unit.classes().contains(lapse.locked().body().method().owner())) {
          fault.related(lapse.locked());
        }
      }
    }
  }
}
