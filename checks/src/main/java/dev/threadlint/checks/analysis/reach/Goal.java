package dev.threadlint.checks.analysis.reach;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a {@link Reach} looks for. */
public interface Goal {
  /** The effects that the models give a call. */
  Set<Effect> direct(Call call);

  /** Whether the call's code may add effects to the direct ones. */
  boolean looksInside(Call call);

  /** Whether an effect, if it is shown, is the worst there is, so that the search can end. */
  boolean isCertain(Effect effect);

  /** Whether {@code worse} matters wherever {@code other} does, and so makes it needless. */
  default boolean outweighs(Effect worse, Effect other) {
    return worse.isLike(other);
  }

  /**
   * Whether what only some implementations of a call do is kept, as a suspected effect. Otherwise
   * the first one with no effect ends the search.
   */
  default boolean suspectsAnyImplementation(Call call) {
    return false;
  }

  /** An effect of {@code callee} as it is at {@code call}; null if it does not matter there. */
  default @Nullable Effect atCall(Effect effect, Call call, Body callee) {
    return effect;
  }

  /**
   * An effect of a call as the callers of its body see it; null if they need not. Its subject must
   * be none or a {@link Values#isPath path}, which keeps the number of effects finite.
   */
  default @Nullable Effect leaving(Effect effect, Call call) {
    return effect;
  }
}
