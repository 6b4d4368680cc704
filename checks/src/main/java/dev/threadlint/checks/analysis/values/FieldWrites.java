package dev.threadlint.checks.analysis.values;

import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Outline;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Memo;
import dev.threadlint.checks.program.Mentions;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;

/** Finds the stores to a field. */
final class FieldWrites {
  private final Program program;
  private final Memo<FieldInfo, List<Step>> known;

  FieldWrites(Program program) {
    this.program = program;
    this.known = new Memo<>(this::findWrites);
  }

  /** None if the field may also be set in ways that cannot be seen. */
  List<Step> to(FieldInfo declared) {
    return isInjected(declared) ? List.of() : known.get(declared);
  }

  boolean names(Value value, FieldInfo declared) {
    return value instanceof Value.Field field
        && field.name().equals(declared.name())
        && program.isSubtype(field.owner(), declared.owner().name());
  }

  private List<Step> findWrites(FieldInfo declared) {
    List<MethodInfo> writers;
    if (declared.isFinal() || !program.inModule(declared.owner().name())) {
      writers = declared.isFinal() || declared.isPrivate() ? declared.owner().methods() : List.of();
    } else {
      writers = Mentions.of(program).using(declared);
    }
    List<Step> found = new ArrayList<>();
    for (MethodInfo writer : writers) {
      Body code = writesField(writer, declared) ? writer.body() : null;
      for (Body body : code == null ? List.<Body>of() : code.withLambdas()) {
        for (Step write : body.steps(Step.Kind.WRITE)) {
          if (write.operands().get(0) instanceof Value.Field place && names(place, declared)) {
            found.add(write);
          }
        }
      }
    }
    return found;
  }

  private boolean writesField(MethodInfo method, FieldInfo declared) {
    if (declared.isFinal() && !method.isInitialiser()) {
      return false;
    }
    for (Outline.FieldUse use : method.outline().fields()) {
      if (use.write()
          && use.name().equals(declared.name())
          && program.isSubtype(use.owner(), declared.owner().name())) {
        return true;
      }
    }
    return false;
  }

  private boolean isInjected(FieldInfo field) {
    return !field.isFinal() && program.library().roles(field.annotations()).has(Role.INJECTS);
  }
}
