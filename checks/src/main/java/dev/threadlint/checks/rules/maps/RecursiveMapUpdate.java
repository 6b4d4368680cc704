package dev.threadlint.checks.rules.maps;

import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;

/** A function changes the map that is computing with it. */
public final class RecursiveMapUpdate implements Rule {
  @Override
  public void check(Unit unit) {}
}
