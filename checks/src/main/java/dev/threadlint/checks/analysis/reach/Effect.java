package dev.threadlint.checks.analysis.reach;

import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Something that running code does, such as blocking.
 *
 * @param what a constant of the {@link Goal} that looks for it; its text orders effects
 * @param subject what it is done to, where that decides whether it matters
 * @param evidence that of the weakest link on the way to it
 * @param reportedUnder a monitor under which it has a finding further down
 */
public record Effect(
    Object what, @Nullable Value subject, Evidence evidence, @Nullable Value reportedUnder) {
  public Effect(Object what, @Nullable Value subject) {
    this(what, subject, Evidence.SHOWN, null);
  }

  /** The effect behind one more link. Which of two doubts stays does not depend on their order. */
  public Effect restingOn(Evidence link) {
    return isAtLeast(link, evidence) ? this : new Effect(what, subject, link, reportedUnder);
  }

  /** Another effect that comes about in the same way. */
  public Effect as(Object other, @Nullable Value otherSubject) {
    return new Effect(other, otherSubject, evidence, reportedUnder);
  }

  public Effect under(@Nullable Value monitor) {
    return new Effect(what, subject, evidence, monitor);
  }

  /** Whether two effects do the same to the same subject. */
  public boolean isLike(Effect other) {
    return what.equals(other.what) && Objects.equals(subject, other.subject);
  }

  /** Whether the way to this effect lets it be reported wherever that to {@code other} would. */
  boolean isAsFirmAs(Effect other) {
    return isAtLeast(evidence, other.evidence)
        && (reportedUnder == null || reportedUnder.equals(other.reportedUnder));
  }

  private static boolean isAtLeast(Evidence one, Evidence other) {
    String doubt = one.doubt();
    String otherDoubt = other.doubt();
    return doubt == null || (otherDoubt != null && doubt.compareTo(otherDoubt) <= 0);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Effect that
        && isLike(that)
        && evidence.equals(that.evidence)
        && Objects.equals(reportedUnder, that.reportedUnder);
  }

  @Override
  public int hashCode() {
    return (what.hashCode() * 31 + Objects.hashCode(subject)) * 31 + evidence.hashCode();
  }
}
