package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.facts.Variable;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Tells the loops and streams that the code itself keeps short, as one over an enum is. */
final class LoopLengths {
  /** Up to this many rounds are a fixed, small number. */
  private static final int FEW = 32;

  private static final Set<String> LITERALS = Set.of("of", "asList", "singleton", "singletonList");

  private final Program program;
  private final Values values;

  LoopLengths(Program program) {
    this.program = program;
    this.values = Values.of(program);
  }

  /** Whether the loops around a step, which makes or submits a task, all have few rounds. */
  boolean areShortAround(Step step, Body task) {
    Flow flow = step.body().flow();
    List<Value> lengths = new ArrayList<>();
    List<Value> given = new ArrayList<>(step.operands());
    for (Variable local : task.isLambda() ? task.captures() : List.<Variable>of()) {
      given.add(local.value());
    }
    for (Value value : given) {
      addSources(value, lengths);
    }
    for (Flow.Node node : flow.nodes()) {
      if (node.test
          && node.truth != null
          && node.truth.value() instanceof Value.Opaque test
          && (test.operator().startsWith("<") || test.operator().startsWith(">"))
          && endsLoopAround(node, step)) {
        lengths.add(test.parts().get(test.parts().get(1) instanceof Value.Either ? 0 : 1));
      }
    }
    return !lengths.isEmpty() && lengths.stream().allMatch(this::isShort);
  }

  /** Adds the iterators and arrays that a value is drawn from. */
  private void addSources(Value value, List<Value> sources) {
    var unused =
        Values.derives(
            value,
            part -> {
              if (part instanceof Value.Opaque element && element.operator().equals("[]")) {
                sources.add(element.parts().get(0));
              } else if (part instanceof Value.Result element
                  && element.call().name().equals("next")
                  && program.isSubtype(element.call().target().owner(), "java/util/Iterator")) {
                sources.add(element.call().receiver());
              }
              return false;
            });
  }

  private static boolean endsLoopAround(Flow.Node test, Step step) {
    return NormalPaths.repeats(test) && NormalPaths.decides(test, step);
  }

  /** Whether a count is small or a setting, or a collection, array or stream has few elements. */
  boolean isShort(Value length) {
    if (length instanceof Value.Field field && field.type().equals("I") && !isArrayLength(field)) {
      Long number = values.number(field);
      return number == null || number <= FEW;
    }
    for (Value origin : values.origins(length)) {
      if (!isShortOrigin(origin)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isArrayLength(Value.Field field) {
    return field.base() != null && field.base().type().startsWith("[");
  }

  private boolean isShortOrigin(Value origin) {
    if (origin instanceof Value.Constant constant) {
      return constant.value() instanceof Number number && number.longValue() <= FEW;
    } else if (origin instanceof Value.Opaque opaque && !opaque.parts().isEmpty()) {
      Value first = opaque.parts().get(0);
      return opaque.type().startsWith("[")
          ? !first.type().equals("I") && !opaque.operator().equals("[]")
          : opaque.parts().size() == 1 && first.type().startsWith("[") && isShort(first);
    }
    Call call = Values.callOf(origin);
    if (call == null || call.isNew()) {
      return false;
    }
    String owner = call.target().owner();
    if (owner.startsWith("[")) {
      return isShort(call.receiver());
    } else if (!program.isJdk(owner) || owner.equals("java/util/EnumSet")) {
      return program.isJdk(owner)
          || (call.name().equals("values") && program.isSubtype(owner, "java/lang/Enum"));
    } else if (call.hasReceiver()) {
      return call.name().equals("limit")
          ? isShort(call.argument(0))
          : !call.name().startsWith("flatMap")
              && !call.name().equals("get")
              && !call.name().equals("next")
              && isShort(call.receiver());
    }
    boolean spelledOut = LITERALS.contains(call.name()) && !call.argument(0).type().startsWith("[");
    return spelledOut
        || (!call.arguments().isEmpty() && call.arguments().stream().allMatch(this::isShort));
  }
}
