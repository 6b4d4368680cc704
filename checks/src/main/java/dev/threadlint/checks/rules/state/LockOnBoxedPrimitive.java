package dev.threadlint.checks.rules.state;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;

/**
 * Reports {@code synchronized}, {@code wait} and {@code notify} on an {@code Integer} or other box.
 */
public final class LockOnBoxedPrimitive implements Rule {
  @Override
  public void check(Unit unit) {
    for (Body body : unit.bodies()) {
      if (body.method().outline().entersMonitor()) {
        for (Step entry : body.steps(Step.Kind.MONITOR)) {
          if (isOnSharedBox(unit.program(), entry)) {
            report(unit, new Place.AtStep(entry), Values.describe(entry.value()));
          }
        }
      }
    }
    for (Call call : unit.calls()) {
      if (usesMonitor(call) && isOnSharedBox(unit.program(), call)) {
        report(unit, new Place.AtOperand(call), call.name());
      }
    }
  }

  private static void report(Unit unit, Place place, String subject) {
    unit.report(
            place,
            subject,
            "The monitor is a boxed primitive, which unrelated code may share and an equal value may not",
            "Lock on an Object of your own. To lock by id, use striped locks or a map from id to lock.")
        .namedBySource();
  }

  private static boolean usesMonitor(Call call) {
    return switch (call.name()) {
      case "wait", "notify", "notifyAll" -> call.hasReceiver();
      default -> false;
    };
  }

  /** A box that the module makes with {@code new} is as private as any other object. */
  private static boolean isOnSharedBox(Program program, Step step) {
    String type = step.receiverType();
    boolean declared = Boxes.isPrimitiveOrBox(type);
    if (!declared && !program.isSubtype("java/lang/Integer", type)) {
      return false;
    }
    boolean shared = false;
    for (Value origin : Values.of(program).origins(step.operands().get(0))) {
      if (!declared && !isBox(origin)) {
        return false;
      }
      Call maker = Values.callOf(origin);
      shared |=
          maker == null
              || !maker.isNew()
              || !program.inModule(maker.body().method().owner().name());
    }
    return shared;
  }

  private static boolean isBox(Value value) {
    return Boxes.isPrimitiveOrBox(value.type())
        || (value instanceof Value.Constant constant && constant.value() instanceof Number);
  }
}
