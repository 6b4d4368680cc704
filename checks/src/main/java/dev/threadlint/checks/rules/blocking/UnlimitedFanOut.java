package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;

/** Each element gets a virtual thread for a remote call, with no limit. */
public final class UnlimitedFanOut implements Rule {
  @Override
  public void check(Unit unit) {}
}
