package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that code does to shared state.
 *
 * @param steps where the state is in hand, then the steps of the helpers that it is passed to
 * @param named the step that names the field; for a getter's caller, the getter's {@code return}
 * @param object whose field it is, in the terms of the first step; null if it is static
 */
record Access(Kind kind, List<Step> steps, Step named, @Nullable Value object) {
  enum Kind {
    /** Stores a value in the field. */
    STORE,
    /** Stores what is computed from the field, as {@code hits++} does. */
    UPDATE,
    /** Changes the object in the field. */
    CHANGE,
    /** Goes through all of the collection in the field. */
    ITERATE,
    /** Any other call on the object. */
    LOOK
  }

  /** Orders accesses by their place in the code. */
  static int inCodeOrder(Access left, Access right) {
    int order = left.owner().compareTo(right.owner());
    return order != 0 ? order : Integer.compare(left.step().line(), right.step().line());
  }

  // Written out: a record's own are slow to link in a short-lived JVM.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Access that && kind == that.kind && steps.equals(that.steps);
  }

  @Override
  public int hashCode() {
    return steps.hashCode();
  }

  Step step() {
    return steps.get(0);
  }

  boolean writes() {
    return kind != Kind.ITERATE && kind != Kind.LOOK;
  }

  /** Whether two accesses can be to one object: not to two fields' objects, or two siblings'. */
  boolean mayShareObjectWith(Program program, Access other) {
    if (object instanceof Value.This one && other.object instanceof Value.This two) {
      return program.isSubtype(one.type(), two.type()) || program.isSubtype(two.type(), one.type());
    }
    return !(object instanceof Value.Field one && other.object instanceof Value.Field two)
        || one.name().equals(two.name());
  }

  /** Whether it is a store that is made only while the field is still null or zero. */
  boolean fillsWhenUnset(Program program) {
    Values values = Values.of(program);
    Value place = step().operands().get(0);
    return step()
        .body()
        .flow()
        .isGuarded(
            step(), (truth, holds) -> !holds && values.simplify(truth.value()).equals(place));
  }

  /** The method that makes the access, as a message shows it. */
  String place() {
    return step().body().method().ref().display();
  }

  private String owner() {
    return Names.topLevel(step().body().method().owner().name());
  }
}
