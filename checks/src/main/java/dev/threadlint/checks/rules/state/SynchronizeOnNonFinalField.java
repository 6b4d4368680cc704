package dev.threadlint.checks.rules.state;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.locks.Monitors;
import dev.threadlint.checks.analysis.objects.Construction;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reports {@code synchronized (field)} where code replaces the field's object after construction.
 */
public final class SynchronizeOnNonFinalField implements Rule {
  @Override
  public void check(Unit unit) {
    for (Body body : unit.bodies()) {
      if (body.method().outline().entersMonitor()) {
        for (Step entry : body.steps(Step.Kind.MONITOR)) {
          if (Values.of(unit.program()).simplify(entry.value()) instanceof Value.Field field) {
            check(unit, entry, field);
          }
        }
      }
    }
  }

  private static void check(Unit unit, Step entry, Value.Field field) {
    Program program = unit.program();
    FieldInfo declared = program.field(field);
    if (declared == null || declared.isFinal() || !program.inModule(declared.owner().name())) {
      return;
    }
    Step store = replacement(program, field);
    if (store != null && !guardsOnlyItsObject(entry, field)) {
      MethodInfo writer = store.body().method();
      unit.report(
              new Place.AtOperand(entry),
              field.name(),
              "The block locks the non-final field "
                  + field.name()
                  + ", which "
                  + (writer.isInitialiser()
                      ? "code in " + Names.simple(writer.owner().name())
                      : writer.ref().display())
                  + " reassigns, so two threads can hold different monitors",
              "Lock on a final object that has no other job.")
          .restsOn(
              Evidence.shownIf(
                  !configures(program, store),
                  "the field is reassigned only by a life-cycle callback, or by a setter that the module never calls"));
    }
  }

  /** A store that can put another object in the place of one that threads already lock. */
  private static @Nullable Step replacement(Program program, Value.Field field) {
    List<Step> stores = new ArrayList<>(Values.of(program).writes(field));
    stores.removeIf(store -> store.value().equals(Value.Constant.NULL));
    Step suspected = null;
    for (Step store : stores) {
      Value.Field place = (Value.Field) store.operands().get(0);
      if (Construction.covers(program, store, place.base())) {
        continue;
      }
      boolean lazy =
          store
              .body()
              .flow()
              .isGuarded(store, (truth, holds) -> !holds && truth.value().equals(place));
      // The only store gives the field its first object, unless a monitor is already held on it.
      if (lazy
          ? !HeldLocks.anyExclusiveAt(program, store)
          : stores.size() > 1 || isLocked(store, place)) {
        if (!configures(program, store)) {
          return store;
        }
        suspected = suspected == null ? store : suspected;
      }
    }
    return suspected;
  }

  private static boolean isLocked(Step store, Value.Field place) {
    return store.site().monitors().stream().anyMatch(entry -> entry.value().equals(place));
  }

  /**
   * A life-cycle callback, or a plain setter that the module never calls, may run only before the
   * work starts.
   */
  private static boolean configures(Program program, Step store) {
    Body body = store.body();
    return !body.isLambda()
        && (!program.library().labels(body.method(), Role.LIFECYCLE).isEmpty()
            || (store.value() instanceof Value.Parameter
                && !Monitors.anyAt(store)
                && Callees.of(program).callersOf(body.method()).isEmpty()));
  }

  /**
   * Whether the block uses the object that it locked, from a local, and neither reads the field
   * again nor stores to any. Each object then has its own monitor, whichever the field holds.
   */
  private static boolean guardsOnlyItsObject(Step entry, Value.Field field) {
    Body body = entry.body();
    for (Step read : body.reads()) {
      if (read.site().monitors().contains(entry) && read.value().equals(field)) {
        return false;
      }
    }
    boolean used = false;
    for (Step step : body.steps()) {
      if (step.site().monitors().contains(entry)) {
        if (step.kind() == Step.Kind.WRITE
            && step.operands().get(0) instanceof Value.Field place
            && !entry.value().equals(place.base())) {
          return false;
        }
        for (Value operand : step.operands()) {
          used |= Values.derives(operand, entry.value()::equals);
        }
      }
    }
    return used;
  }
}
