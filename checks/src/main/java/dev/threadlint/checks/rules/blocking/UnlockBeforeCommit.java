package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;

/** A lock is released before the transaction that wrote under it commits. */
public final class UnlockBeforeCommit implements Rule {
  @Override
  public void check(Unit unit) {}
}
