package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.analysis.calls.Effect;
import dev.threadlint.checks.facts.Value;
import org.jspecify.annotations.Nullable;

/**
 * Blocking that a call may not be made for. It stands in an {@link Effect} whose subject counts the
 * doubts so far, and with too many it is dropped.
 */
enum Doubt {
  /** In a library: each call on the way to it that the calling method may skip is a doubt. */
  OPTIONAL,
  /** In the project's lazy initialisation : each call above that is a doubt. */
  LAZY;

  private static final int LIMIT = 2;

  /** The effect with one more doubt, or null. */
  @Nullable Effect addTo(Effect effect) {
    int doubts =
        effect.subject() instanceof Value.Constant count && count.value() instanceof Integer n
            ? n
            : 0;
    return doubts == LIMIT ? null : new Effect(this, new Value.Constant(doubts + 1));
  }
}
