package dev.threadlint.checks.analysis.values;

import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.List;
import java.util.Objects;

/** Spells values so that two which name the same object have the same text. */
final class ValueKeys {
  /** A key spells out so many alternatives. Each may be computed from all those before it. */
  private static final int MAX_SPELLED = 4;

  private final Program program;
  private final Values values;

  ValueKeys(Program program, Values values) {
    this.program = program;
    this.values = values;
  }

  String of(Value original, int depth) {
    Value value = values.simplify(original);
    if (value instanceof Value.This self) {
      return self.outer() ? self.type() + ".this" : "this";
    } else if (value instanceof Value.Field field) {
      return field.base() != null
          ? of(field.base(), depth) + "." + field.name()
          : Objects.toString(program.field(field), field.name());
    } else if (value instanceof Value.Constant || value instanceof Value.ClassLiteral) {
      return value instanceof Value.Constant c
          ? "'" + c.value()
          : ((Value.ClassLiteral) value).named();
    } else if (value instanceof Value.Opaque opaque) {
      return opaque.operator().isEmpty() || depth >= 6
          ? "?" + opaque.hashCode()
          : opaque.operator() + ofAll(opaque.parts(), depth);
    } else if (value instanceof Value.Result result && !result.call().isNew() && depth < 6) {
      return result.call().name() + ofAll(result.call().operands(), depth);
    } else if (value instanceof Value.Either either
        && depth < 6
        && either.alternatives().size() <= MAX_SPELLED) {
      return ofAll(either.alternatives(), depth);
    }
    return "#" + value.hashCode();
  }

  private String ofAll(List<Value> parts, int depth) {
    StringBuilder text = new StringBuilder("(");
    for (Value value : parts) {
      text.append(of(value, depth + 1)).append(',');
    }
    return text.append(')').toString();
  }
}
