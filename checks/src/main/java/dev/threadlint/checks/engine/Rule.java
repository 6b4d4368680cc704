package dev.threadlint.checks.engine;

/** Finds one kind of fault in facts, whether they were read from class files or from trees. */
public interface Rule {
  /** Reports the faults of one source file, through {@link Unit#report}. */
  void check(Unit unit);
}
