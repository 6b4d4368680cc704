package dev.threadlint.checks.catalog;

/** A set of rules. Each preset holds all the rules of the one before it. */
public enum Preset {
  CORE,
  RECOMMENDED,
  STRICT;

  /** Whether the preset turns an option on. */
  public boolean turnsOn(Option option) {
    return this == STRICT && option == Option.THOROUGH;
  }
}
