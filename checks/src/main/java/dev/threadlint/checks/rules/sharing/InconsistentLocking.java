package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;

/** A field is changed under a lock, and used elsewhere without it. */
public final class InconsistentLocking implements Rule {
  @Override
  public void check(Unit unit) {}
}
