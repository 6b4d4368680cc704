package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;

/** Each virtual thread builds its own copy of a costly object. */
public final class HeavyThreadLocal implements Rule {
  @Override
  public void check(Unit unit) {}
}
