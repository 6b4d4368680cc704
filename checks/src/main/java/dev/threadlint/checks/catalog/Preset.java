package dev.threadlint.checks.catalog;

/** A set of rules. Each preset holds all the rules of the one before it. */
public enum Preset {
  CORE,
  RECOMMENDED,
  STRICT
}
