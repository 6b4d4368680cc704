package dev.threadlint.gate.verdict;

/** Whether a finding counts against the build. */
public enum Standing {
  /** It counts. */
  OPEN,
  /** It is reported but cannot fail the build: it touches no line that the branch changed. */
  UNTOUCHED,
  /** The baseline accepts it. */
  BASELINED
}
