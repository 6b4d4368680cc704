package dev.threadlint.gate.verdict;

import dev.threadlint.checks.catalog.Level;
import java.util.Locale;

/** How seriously one finding is taken, the worst first. */
public enum Severity {
  ERROR,
  WARNING,
  /** The fault is only suspected, whatever its rule's level. */
  NOTE;

  /** That of a shown finding of a rule that runs at a level. */
  public static Severity of(Level level) {
    return level == Level.ERROR ? ERROR : WARNING;
  }

  /** "error", "warning" or "note". */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
