package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;

/** An object that is not thread-safe is shared with no lock. */
public final class SharedUnsafeObject implements Rule {
  @Override
  public void check(Unit unit) {}
}
