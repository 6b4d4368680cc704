package dev.threadlint.checks.rules.context;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A piece of thread-bound state.
 *
 * @param id the declaration of the thread local, or the label of a modelled context
 * @param variable the thread local, or the class of all that a static method clears; null for a
 *     modelled context
 * @param key the one entry of a context such as the MDC; null for all of it
 */
record Slot(String id, @Nullable Value variable, @Nullable Value key) {
  /** The state that a thread local holds. */
  static Slot of(Program program, Value threadLocal) {
    Values values = Values.of(program);
    Value variable = values.simplify(threadLocal);
    FieldInfo field = variable instanceof Value.Field named ? program.field(named) : null;
    return new Slot(field != null ? field.toString() : values.key(variable), variable, null);
  }

  /** Whether a caller could tell which state this is. */
  boolean isVisibleToCallers() {
    return variable == null
        || variable instanceof Value.ClassLiteral
        || variable instanceof Value.Field
        || variable instanceof Value.Parameter;
  }

  /** Whether clearing or binding {@code other} may touch this. */
  boolean overlaps(Slot other) {
    if (other.variable instanceof Value.ClassLiteral all) {
      return variable != null && variable.type().equals(all.named());
    }
    return id.equals(other.id)
        && (!(key instanceof Value.Constant && other.key instanceof Value.Constant)
            || key.equals(other.key));
  }

  /** Whether this is a {@code ScopedValue}, which is bound for one call and never set. */
  boolean isScoped() {
    return variable != null && variable.type().equals("java/lang/ScopedValue");
  }

  /** Whether this is what a logging library adds to each line. */
  boolean isOfLog() {
    return variable == null && (id.startsWith("mdc") || id.startsWith("log4j"));
  }

  /** For the start of a message. */
  String quoted() {
    if (variable != null) {
      return variable instanceof Value.Result made && made.call().isNew()
          ? "The method's own " + Names.simple(variable.type())
          : "'" + describe() + "'";
    }
    return "The "
        + (key instanceof Value.Constant constant
            ? context() + " key '" + constant.value() + "'"
            : context());
  }

  private String context() {
    return id.equals("mdc") ? "MDC" : id + " context";
  }

  /** For a subject. */
  String describe() {
    if (variable != null) {
      return Values.describe(variable);
    }
    return key instanceof Value.Constant constant
        ? context() + " key " + constant.value()
        : context();
  }

  @Override
  public String toString() {
    return id + (key == null ? "" : " " + describe());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Slot that && id.equals(that.id) && Objects.equals(key, that.key);
  }

  @Override
  public int hashCode() {
    return id.hashCode() * 31 + Objects.hashCode(key);
  }
}
