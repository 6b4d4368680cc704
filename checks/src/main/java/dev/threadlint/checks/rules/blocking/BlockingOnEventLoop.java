package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;

/** A call blocks on an event loop. */
public final class BlockingOnEventLoop implements Rule {
  @Override
  public void check(Unit unit) {}
}
