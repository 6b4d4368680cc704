package dev.threadlint.checks.analysis.pools;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.values.Values;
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
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** What is done to a new object, such as a Spring executor, to set it up. */
public final class Configuration {
  private static final int HELPER_DEPTH = 4;

  private final Program program;
  private final Values values;
  private final List<Setting> settings = new ArrayList<>();
  private boolean complete = true;

  private record Setting(String method, Value argument) {}

  private Configuration(Program program) {
    this.program = program;
    this.values = Values.of(program);
  }

  /**
   * Follows the object that a call makes through helpers, builders' chains, the field that it is
   * stored in, and the callers that a factory method returns it to.
   */
  public static Configuration of(Program program, Call creation) {
    Configuration configuration = new Configuration(program);
    Body body = creation.body();
    configuration.follow(
        creation.isNew() || !creation.hasReceiver() ? creation.result() : creation.receiver(),
        body,
        UnaryOperator.identity(),
        HELPER_DEPTH);
    return configuration;
  }

  /** Whether everything that is done to the object while it is set up could be seen. */
  public boolean isComplete() {
    return complete;
  }

  /** The first arguments of the calls of any of these methods on the object. */
  public List<Value> argumentsOf(String... methods) {
    return settings.stream()
        .filter(each -> List.of(methods).contains(each.method))
        .map(Setting::argument)
        .toList();
  }

  private void follow(Value object, Body body, UnaryOperator<Value> bind, int depth) {
    if (depth == 0) {
      complete = false;
      return;
    }
    for (Step use : body.uses(object)) {
      if (use instanceof Call call) {
        followCall(call, object, bind, depth);
      } else if (use.kind() == Step.Kind.WRITE
          && use.operands().get(0) instanceof Value.Field field) {
        followField(field, depth);
      } else if (use.kind() == Step.Kind.RETURN
          && !use.body().isLambda()
          && depth == HELPER_DEPTH) {
        followCallers(body.method(), depth);
      }
    }
    Call creation = Values.callOf(object);
    if (creation != null && creation.isNew()) {
      followOwnClass(creation, bind, depth);
    }
  }

  private void followCall(Call call, Value object, UnaryOperator<Value> bind, int depth) {
    if (call.hasReceiver() && call.receiver().alternatives().contains(object)) {
      settings.add(new Setting(call.name(), bind.apply(call.argument(0))));
      if (call.target().returnType().equals(call.target().owner())
          || call.name().startsWith("build")) {
        follow(call.result(), call.body(), bind, depth);
      } else if (program.isOwn(call.target().owner())) {
        followHelper(
            call, callee -> new Value.This(callee.method().owner().name(), false), bind, depth);
      }
      return;
    }
    for (int i = 0; i < call.arguments().size(); i++) {
      if (call.argument(i).alternatives().contains(object) && isConfigurable(call, i, object)) {
        int position = i;
        if (Callees.of(program).of(call).isEmpty()) {
          complete = false;
        }
        followHelper(call, callee -> new Value.Parameter(callee, position, "", ""), bind, depth);
      }
    }
  }

  /** Code that takes the object only as an {@code Executor}, or to log it, cannot set it up. */
  private boolean isConfigurable(Call call, int position, Value object) {
    List<String> types = call.target().parameterTypes();
    String type = position < types.size() ? types.get(position) : "";
    if (type.equals(Program.OBJECT)) {
      return Callees.of(program).isFunctionCall(call.target())
          || call.name().equals("copyProperties");
    }
    ClassInfo declared = program.type(type);
    return declared != null
        && !declared.isInterface()
        && program.isSubtype(object.type().isEmpty() ? type : object.type(), type);
  }

  private void followHelper(
      Call call, Function<Body, Value> object, UnaryOperator<Value> bind, int depth) {
    for (Body callee : Callees.of(program).of(call)) {
      follow(
          object.apply(callee),
          callee,
          value -> bind.apply(values.bind(value, call, callee)),
          depth - 1);
    }
  }

  /** An anonymous subclass may set itself up in an initialiser. */
  private void followOwnClass(Call creation, UnaryOperator<Value> bind, int depth) {
    ClassInfo anonymous = creation.body().anonymousClass(creation);
    for (MethodInfo method : anonymous == null ? List.<MethodInfo>of() : anonymous.methods()) {
      Body body = method.body();
      if (anonymous != null && body != null && method.isInitialiser()) {
        follow(new Value.This(anonymous.name(), false), body, bind, depth - 1);
      }
    }
  }

  private void followField(Value.Field field, int depth) {
    FieldInfo declared = program.field(field);
    if (declared == null) {
      return;
    }
    for (MethodInfo user : Mentions.of(program).usingField(field.name())) {
      for (Body body : Objects.requireNonNull(user.body()).withLambdas()) {
        for (Call call : body.calls()) {
          for (Value operand : call.operands()) {
            if (values.names(operand, declared)) {
              followCall(call, operand, UnaryOperator.identity(), depth - 1 == 0 ? 1 : depth - 1);
            }
          }
        }
      }
    }
  }

  /** A factory that leaves the bounds to its callers is as good as the worst of them. */
  private void followCallers(MethodInfo factory, int depth) {
    List<Setting> common = null;
    for (Call call : Callees.of(program).callersOf(factory)) {
      Configuration caller = new Configuration(program);
      caller.follow(call.result(), call.body(), UnaryOperator.identity(), depth - 1);
      complete &= caller.complete;
      if (common == null) {
        common = new ArrayList<>(caller.settings);
      }
      common.removeIf(each -> caller.argumentsOf(each.method).isEmpty());
    }
    settings.addAll(common == null ? List.of() : common);
  }
}
