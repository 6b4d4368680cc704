package dev.threadlint.gate.verdict;

/** Whether a finding counts against the build. */
public enum Standing {
  /** It counts. */
  OPEN,
  /** It is reported but cannot fail the build: the branch edited none of its members. */
  UNTOUCHED,
  /** The baseline accepts it. */
  BASELINED
}
