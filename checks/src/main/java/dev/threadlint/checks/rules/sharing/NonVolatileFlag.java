package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;

/** A loop waits for a plain field that another thread sets. */
public final class NonVolatileFlag implements Rule {
  @Override
  public void check(Unit unit) {}
}
