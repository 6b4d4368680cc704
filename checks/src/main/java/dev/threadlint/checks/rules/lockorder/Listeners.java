package dev.threadlint.checks.rules.lockorder;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the listeners that a call notifies, by what the module stores in the field they are in. */
final class Listeners {
  /** How many methods a listener is followed back through, from its field to where it is made. */
  private static final int MAX_DEPTH = 3;

  private final Program program;
  private final Values values;
  private final Callees callees;

  Listeners(Program program) {
    this.program = program;
    this.values = Values.of(program);
    this.callees = Callees.of(program);
  }

  /** The code of the listeners that the module registers for a call. */
  List<Body> notifiedBy(Call call) {
    Value.Field field = call.hasReceiver() ? holderOf(call.receiver()) : null;
    FieldInfo declared = field == null ? null : program.field(field);
    if (field == null || declared == null) {
      return List.of();
    }
    Set<Body> found = new LinkedHashSet<>();
    for (Step write : values.writes(field)) {
      collect(write.value(), call.target(), 0, found);
    }
    for (MethodInfo user : declared.owner().methods()) {
      if (user.outline().fields().stream().anyMatch(use -> use.name().equals(field.name()))) {
        for (Call add : Objects.requireNonNull(user.body()).calls()) {
          if (isAddition(add)
              && values.names(
                  Objects.requireNonNullElse(holderOf(add.receiver()), add.receiver()), declared)) {
            collect(add.value(), call.target(), 0, found);
          }
        }
      }
    }
    return List.copyOf(found);
  }

  private static boolean isAddition(Call call) {
    return call.hasReceiver()
        && call.target().owner().startsWith("java/util/")
        && (call.name().startsWith("add")
            || call.name().startsWith("put")
            || call.name().equals("set"));
  }

  /** The field that a value is read from, also as an element of it or of its copy. */
  private Value.@Nullable Field holderOf(Value element) {
    Set<Value> seen = new HashSet<>();
    for (Value value = values.simplify(element); seen.add(value); value = values.simplify(value)) {
      if (value instanceof Value.Field field) {
        return field;
      }
      Call source =
          value instanceof Value.Parameter parameter
              ? Callbacks.of(program).runnerOf(parameter.body())
              : Values.callOf(value);
      if (source != null
          && program.isJdk(source.target().owner())
          && !source.operands().isEmpty()) {
        value = source.operands().get(0);
      } else if (value instanceof Value.Opaque opaque && !opaque.parts().isEmpty()) {
        value = opaque.parts().get(0);
      }
    }
    return null;
  }

  private void collect(Value stored, MethodRef method, int depth, Set<Body> found) {
    for (Value listener : values.origins(stored)) {
      if (listener instanceof Value.Parameter parameter && !parameter.body().isLambda()) {
        for (Call caller :
            depth < MAX_DEPTH ? callees.callersOf(parameter.body().method()) : List.<Call>of()) {
          collect(caller.argument(parameter.index()), method, depth + 1, found);
        }
      } else if (listener instanceof Value.Lambda lambda) {
        if (lambda.type().equals(method.owner()) && callees.isFunctionCall(method)) {
          found.add(lambda.body());
        }
      } else if (program.isOwn(listener.type())
          && program.isSubtype(listener.type(), method.owner())) {
        MethodInfo own =
            program.resolve(new MethodRef(listener.type(), method.name(), method.descriptor()));
        Optional.ofNullable(own == null ? null : own.body()).ifPresent(found::add);
      }
    }
  }
}
