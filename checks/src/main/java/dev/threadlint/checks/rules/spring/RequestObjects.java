package dev.threadlint.checks.rules.spring;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Signatures;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.facts.Variable;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The uploads, requests and responses that one hand-over gives away, by their declared types. */
final class RequestObjects {
  private final Program program;
  private final Call handover;
  private final List<String> names = new ArrayList<>();

  RequestObjects(Program program, Call handover) {
    this.program = program;
    this.handover = handover;
  }

  /** The name of the first one; null if there is none. */
  @Nullable String first() {
    if (Advice.of(program).leavesThread(handover)) {
      addArguments(handover);
    }
    for (Body task : Callbacks.of(program).submitted(handover)) {
      if (task.isLambda() && task.method().equals(handover.body().method())) {
        addCaptured(task.captures());
      }
    }
    addHeldBy(handover);
    for (Value argument : handover.arguments()) {
      Call creation = Values.callOf(argument);
      if (creation != null) {
        addHeldBy(creation);
      }
    }
    return names.isEmpty() ? null : names.get(0);
  }

  /** What a new task, or a new message for an {@code @Async} method, keeps. */
  private void addHeldBy(Call creation) {
    ClassInfo type = creation.isNew() ? program.type(creation.target().owner()) : null;
    if (type != null && Names.isAnonymous(type.name())) {
      addCaptured(type.captures());
    } else if (type != null
        && type.fields().stream()
            .anyMatch(field -> !field.isSynthetic() && holdsOne(field.signature()))) {
      addArguments(creation);
    }
  }

  private void addArguments(Call call) {
    MethodInfo target = program.resolve(call.target());
    if (call.body().isMethodReference()) {
      if (target != null
          && Signatures.parameters(target.signature()).stream().anyMatch(this::holdsOne)) {
        names.add("argument of " + call.name());
      }
      return;
    }
    for (int i = call.hasReceiver() ? 1 : 0; i < call.operands().size(); i++) {
      Value value = call.operands().get(i);
      Variable local = call.variable(i);
      if ((local != null ? holdsOne(local.signature()) : holdsOne(value)) && !isCopy(value)) {
        names.add(local != null ? local.name() : Values.describe(value));
      }
    }
  }

  private void addCaptured(List<Variable> captured) {
    for (Variable variable : captured) {
      if (holdsOne(variable.signature()) && !isCopy(variable.value())) {
        names.add(variable.name());
      }
    }
  }

  /** One that the project makes from plain data belongs to no request. */
  private boolean isCopy(Value value) {
    return Values.of(program)
        .alwaysFrom(
            value,
            maker ->
                maker.isNew()
                    && isOne(maker.target().owner())
                    && maker.target().parameterTypes().stream().noneMatch(this::isOne));
  }

  /** What a container of the JDK gives, as in {@code files.get(0)}, is what the container holds. */
  private boolean holdsOne(Value value) {
    if (value instanceof Value.Field field) {
      FieldInfo declared = program.field(field);
      return declared != null && holdsOne(declared.signature());
    } else if (value instanceof Value.Result result && !result.call().isNew()) {
      Call call = result.call();
      MethodInfo method = program.resolve(call.target());
      String returned = method == null ? "" : Signatures.result(method.signature());
      return holdsOne(returned)
          || (isContainer(call.target().owner())
              && Signatures.mentionsTypeVariable(returned)
              && operandHoldsOne(call));
    }
    return isOne(value.type()) || (value.type().startsWith("[") && holdsOne(value.type()));
  }

  private boolean operandHoldsOne(Call call) {
    if (call.operands().isEmpty()) {
      return false;
    }
    Variable local = call.variable(0);
    return local != null ? holdsOne(local.signature()) : holdsOne(call.operands().get(0));
  }

  private boolean holdsOne(String signature) {
    List<String> classes = Signatures.classesIn(signature);
    return !classes.isEmpty()
        && (isOne(classes.get(0))
            || (isContainer(classes.get(0)) && classes.stream().anyMatch(this::isOne)));
  }

  private boolean isContainer(String type) {
    return type.equals("java/util/Optional")
        || program.isSubtype(type, "java/lang/Iterable")
        || program.isSubtype(type, "java/util/Map");
  }

  private boolean isOne(String type) {
    return program.library().roles(type).has(Role.REQUEST_OBJECT);
  }
}
