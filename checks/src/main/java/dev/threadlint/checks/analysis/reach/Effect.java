package dev.threadlint.checks.analysis.reach;

import dev.threadlint.checks.facts.Value;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Something that running code does, such as blocking.
 *
 * @param what a constant of the {@link Goal} that looks for it; its text orders effects
 * @param subject what it is done to, where that decides whether it matters
 */
public record Effect(Object what, @Nullable Value subject, Doubt doubt) {
  public Effect(Object what, @Nullable Value subject) {
    this(what, subject, Doubt.NONE);
  }

  public Effect with(Doubt other) {
    return other.equals(doubt) ? this : new Effect(what, subject, other);
  }

  /** Whether two effects differ at most in their doubts. */
  boolean isLike(Effect other) {
    return what.equals(other.what) && Objects.equals(subject, other.subject);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Effect that && isLike(that) && doubt.equals(that.doubt);
  }

  @Override
  public int hashCode() {
    return (what.hashCode() * 31 + Objects.hashCode(subject)) * 31 + doubt.hashCode();
  }
}
