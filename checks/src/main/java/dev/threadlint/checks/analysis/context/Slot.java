package dev.threadlint.checks.analysis.context;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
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
public record Slot(String id, @Nullable Value variable, @Nullable Value key) {
  /** Whether clearing or binding {@code other} may touch this. */
  public boolean overlaps(Slot other) {
    if (other.variable instanceof Value.ClassLiteral all) {
      return variable != null && variable.type().equals(all.named());
    }
    return id.equals(other.id)
        && (!(key instanceof Value.Constant && other.key instanceof Value.Constant)
            || key.equals(other.key));
  }

  /** Whether this is what a logging library adds to each line. */
  boolean isOfLog() {
    return variable == null && (id.startsWith("mdc") || id.startsWith("log4j"));
  }

  /** For the start of a message. */
  public String quoted() {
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
  public String describe() {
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
