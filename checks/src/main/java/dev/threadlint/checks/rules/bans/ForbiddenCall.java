package dev.threadlint.checks.rules.bans;

import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;

/** The project forbids this call. */
public final class ForbiddenCall implements Rule {
  @Override
  public void check(Unit unit) {}
}
