package dev.threadlint.gate.verdict;

import dev.threadlint.checks.catalog.Level;

/** The lowest level of finding that fails a build. */
public enum FailOn {
  ERROR,
  WARNING,
  NEVER;

  boolean failsAt(Level level) {
    return this == WARNING || (this == ERROR && level == Level.ERROR);
  }
}
