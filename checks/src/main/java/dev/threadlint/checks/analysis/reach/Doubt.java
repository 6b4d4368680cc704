package dev.threadlint.checks.analysis.reach;

import dev.threadlint.checks.facts.Value;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What speaks against reporting an {@link Effect}, gathered on the way up from its cause.
 *
 * @param base the weight that the cause has of itself
 * @param weight that of the {@link Odds} on the way
 * @param skips the calls on the way that another organisation's library may skip
 * @param range how many more calls may take it to another class, if it happens only once in a long
 *     while
 * @param pause whether the cause is a sleep or a wait for a signal, with which code holds back
 * @param reportedUnder a monitor under which it is reported further down
 */
public record Doubt(
    int base, int weight, int skips, int range, boolean pause, @Nullable Value reportedUnder) {
  private static final int UNLIMITED = Integer.MAX_VALUE;

  public static final Doubt NONE = new Doubt(0, 0, 0, UNLIMITED, false, null);

  public int total() {
    return base + weight;
  }

  public Doubt withBase(int value) {
    return new Doubt(value, weight, skips, range, pause, reportedUnder);
  }

  public Doubt plus(int more) {
    return new Doubt(base, weight + more, skips, range, pause, reportedUnder);
  }

  public Doubt withSkips(int count) {
    return new Doubt(base, weight, count, range, pause, reportedUnder);
  }

  /** The doubt of what stays in its class after so many calls. */
  public Doubt within(int calls) {
    return new Doubt(base, weight, skips, Math.min(range, calls), pause, reportedUnder);
  }

  public Doubt asPause(boolean value) {
    return new Doubt(base, weight, skips, range, value, reportedUnder);
  }

  public Doubt under(@Nullable Value monitor) {
    return new Doubt(base, weight, skips, range, pause, monitor);
  }

  /** The doubt one call further up. */
  public Doubt passedUp() {
    return isOccasional() ? within(Math.max(0, range - 1)) : this;
  }

  /** Whether the effect happens only once in a long while. */
  public boolean isOccasional() {
    return range != UNLIMITED;
  }

  /** Whether the effect is reported wherever it would be with {@code other}. */
  boolean covers(Doubt other) {
    return base <= other.base
        && weight <= other.weight
        && skips <= other.skips
        && range >= other.range
        && (!pause || other.pause)
        && (reportedUnder == null || reportedUnder.equals(other.reportedUnder));
  }

  /** The doubt of an effect that one of two implementations has with each. */
  Doubt max(Doubt other) {
    return new Doubt(
        Math.max(base, other.base),
        Math.max(weight, other.weight),
        Math.max(skips, other.skips),
        Math.min(range, other.range),
        pause || other.pause,
        Objects.equals(reportedUnder, other.reportedUnder) ? reportedUnder : null);
  }

  /** One figure for choosing among chains; the lowest is the most plausible. */
  int rank() {
    return total() + Odds.FAILURE * (skips + (isOccasional() ? 1 : 0));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Doubt that
        && base == that.base
        && weight == that.weight
        && skips == that.skips
        && range == that.range
        && pause == that.pause
        && Objects.equals(reportedUnder, that.reportedUnder);
  }

  @Override
  public int hashCode() {
    return total() * 31 + skips;
  }
}
