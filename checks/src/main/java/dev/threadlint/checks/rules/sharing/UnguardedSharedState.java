package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;

/** Concurrent code changes shared state with no lock. */
public final class UnguardedSharedState implements Rule {
  @Override
  public void check(Unit unit) {}
}
