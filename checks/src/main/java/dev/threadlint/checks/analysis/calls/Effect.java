package dev.threadlint.checks.analysis.calls;

import dev.threadlint.checks.facts.Value;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Something that running code does, such as blocking.
 *
 * @param what a constant of the {@link Goal} that looks for it; its text orders effects
 * @param subject what it is done to, where that decides whether it matters
 */
public record Effect(Object what, @Nullable Value subject) {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Effect that
        && what.equals(that.what)
        && Objects.equals(subject, that.subject);
  }

  @Override
  public int hashCode() {
    return what.hashCode() * 31 + Objects.hashCode(subject);
  }
}
