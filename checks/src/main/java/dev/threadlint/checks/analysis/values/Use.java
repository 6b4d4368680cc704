package dev.threadlint.checks.analysis.values;

import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Mentions;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A step that has {@code object} among its operands. */
public record Use(Step step, Value object) {
  /** The uses of a value in a body, and in its lambdas and anonymous classes. */
  public static List<Use> in(Body body, Value value) {
    List<Use> uses = new ArrayList<>();
    List<Body> scopes = new ArrayList<>(List.of(body));
    for (int i = 0; i < scopes.size(); i++) {
      for (Step step : scopes.get(i).uses(value)) {
        add(step, value, uses);
      }
      // An anonymous class has a this of its own.
      if (!(value instanceof Value.This)) {
        addAnonymousMethods(scopes.get(i), scopes);
      }
    }
    return uses;
  }

  /** The uses of what a call gives. */
  public static List<Use> ofResult(Call call) {
    return in(call.body(), call.result());
  }

  /** The uses, anywhere in the module, of what a field holds. */
  public static List<Use> ofField(Program program, Value.Field field) {
    FieldInfo declared = program.field(field);
    List<Use> uses = new ArrayList<>();
    if (declared == null) {
      return uses;
    }
    for (Step step : stepsNear(program, declared)) {
      addReads(Values.of(program), step, declared, uses);
    }
    return uses;
  }

  /** The steps that use an element of the array in a field, or store to one. */
  public static List<Use> ofElements(Program program, FieldInfo field) {
    List<Use> uses = new ArrayList<>();
    for (Step step : stepsNear(program, field)) {
      for (Value operand : step.operands()) {
        if (operand instanceof Value.Opaque element
            && element.operator().equals("[]")
            && Values.of(program).names(element.parts().get(0), field)) {
          uses.add(new Use(step, element));
        }
      }
    }
    return uses;
  }

  /** The steps of the methods that mention a field. */
  private static List<Step> stepsNear(Program program, FieldInfo field) {
    List<Step> steps = new ArrayList<>();
    for (MethodInfo user : Mentions.of(program).using(field)) {
      Body code = user.body();
      for (Body body : code == null ? List.<Body>of() : code.withLambdas()) {
        steps.addAll(body.steps());
      }
    }
    return steps;
  }

  /** The call that is made on the object, or null if the step is something else. */
  public @Nullable Call callOnIt() {
    return step instanceof Call call
            && call.hasReceiver()
            && call.receiver().alternatives().contains(object)
        ? call
        : null;
  }

  /** Which of a call's arguments the object is; negative if it is none. */
  public int position() {
    List<Value> arguments = step instanceof Call call ? call.arguments() : List.of();
    for (int i = 0; i < arguments.size(); i++) {
      if (arguments.get(i).alternatives().contains(object)) {
        return i;
      }
    }
    return -1;
  }

  /** The type of the parameter that takes the object; empty if there is none. */
  public String parameterType() {
    List<String> types = step instanceof Call call ? call.target().parameterTypes() : List.of();
    int position = position();
    return position >= 0 && position < types.size() ? types.get(position) : "";
  }

  /** The field that the object is stored in, or null. */
  public Value.@Nullable Field storedIn() {
    return step.kind() == Step.Kind.WRITE && step.operands().get(0) instanceof Value.Field field
        ? field
        : null;
  }

  private static void addAnonymousMethods(Body scope, List<Body> scopes) {
    for (Body body : scope.withLambdas()) {
      for (Call call : body.calls()) {
        ClassInfo anonymous = body.anonymousClass(call);
        for (MethodInfo method : anonymous == null ? List.<MethodInfo>of() : anonymous.methods()) {
          Optional.ofNullable(method.body()).ifPresent(scopes::add);
        }
      }
    }
  }

  private static void addReads(Values values, Step step, FieldInfo field, List<Use> uses) {
    for (Value operand : step.operands()) {
      for (Value option : operand.alternatives()) {
        if (values.names(option, field)) {
          add(step, option, uses);
          return;
        }
      }
    }
  }

  /** Neither the place of a store nor the compiler's own null test uses a value. */
  private static void add(Step step, Value value, List<Use> uses) {
    boolean idle =
        step instanceof Call call
            ? (call.name().equals("getClass") && call.arguments().isEmpty())
                || (call.name().equals("requireNonNull")
                    && call.target().owner().equals("java/util/Objects")
                    && call.body().uses(call.result()).isEmpty())
            : !step.value().alternatives().contains(value);
    if (!idle) {
      uses.add(new Use(step, value));
    }
  }
}
