package dev.threadlint.checks.analysis.reach;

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

  /** Whether an effect matters wherever it is reached from. One with no doubt ends the search. */
  boolean isCertain(Effect effect);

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
