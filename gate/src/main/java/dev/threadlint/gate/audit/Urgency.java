package dev.threadlint.gate.audit;

import dev.threadlint.checks.audit.Pin;
import dev.threadlint.checks.audit.Route;
import java.io.Serializable;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * Orders pins by how sure their route is, then queries first, the worst harm, the plainest chain.
 *
 * @param route null if none is seen
 */
record Urgency(Route.@Nullable Grade route, boolean query, int rank, int length)
    implements Serializable, Comparable<Urgency> {
  /** A chain counts as this much longer for each of its branches. */
  private static final int CALLS_PER_BRANCH = 3;

  private static final Comparator<Urgency> ORDER =
      Comparator.comparing(
              Urgency::route, Comparator.nullsLast(Comparator.<Route.Grade>naturalOrder()))
          .thenComparing(each -> !each.query)
          .thenComparingInt(Urgency::rank)
          .thenComparingInt(Urgency::length);

  static Urgency of(Pin pin, @Nullable Route route) {
    int length = pin.chain().size();
    return route == null
        ? new Urgency(null, false, pin.rank(), length)
        : new Urgency(
            route.grade(),
            route.query(),
            pin.rank(),
            length + route.chain().size() + CALLS_PER_BRANCH * route.branches());
  }

  @Override
  public int compareTo(Urgency other) {
    return ORDER.compare(this, other);
  }
}
