package dev.threadlint.checks.rules.state;

import dev.threadlint.checks.analysis.objects.Construction;
import dev.threadlint.checks.analysis.threads.SecondThreads;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Outline;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reports {@code count++} and any other store to a volatile field of what is computed from it. */
public final class NonAtomicVolatileUpdate implements Rule {
  private static final Set<String> VALUE_TYPES =
      Set.of(
          "java/lang/String", "java/math/BigDecimal", "java/math/BigInteger", "java/time/Duration");

  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    for (Body body : unit.bodies()) {
      if (writesVolatile(program, body.method())) {
        for (Step write : body.steps(Step.Kind.WRITE)) {
          if (write.operands().get(0) instanceof Value.Field field
              && isUpdated(program.field(field))
              && isComputedFrom(program, write, field)
              && !Construction.covers(program, write, field.base())
              && !HeldLocks.anyExclusiveAt(program, write)) {
            unit.report(
                    write,
                    field.name(),
                    "The volatile field "
                        + field.name()
                        + " is read and then written with no lock, so concurrent updates are lost",
                    "Use an atomic class such as AtomicLong, or make every update under one lock.")
                .restsOn(new SecondThreads(program).at(write, field));
          }
        }
      }
    }
  }

  private static boolean writesVolatile(Program program, MethodInfo method) {
    for (Outline.FieldUse use : method.outline().fields()) {
      if (use.write() && isUpdated(program.field(use.owner(), use.name()))) {
        return true;
      }
    }
    return false;
  }

  /** Whether it is a volatile that holds a value, which can be changed only by storing another. */
  private static boolean isUpdated(@Nullable FieldInfo field) {
    return field != null
        && field.isVolatile()
        && (Boxes.isPrimitiveOrBox(field.type()) || VALUE_TYPES.contains(field.type()));
  }

  /** A store that is made only while the field is still zero or null fills a cache. */
  private static boolean isComputedFrom(Program program, Step write, Value.Field field) {
    Values values = Values.of(program);
    Predicate<Value> isField = value -> values.simplify(value).equals(values.simplify(field));
    for (Value stored : write.value().alternatives()) {
      if (!isField.test(stored) && Values.derives(stored, isField)) {
        return !write
            .body()
            .flow()
            .isGuarded(write, (truth, holds) -> !holds && isField.test(truth.value()));
      }
    }
    return false;
  }
}
