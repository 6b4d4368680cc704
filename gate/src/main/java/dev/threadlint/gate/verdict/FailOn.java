package dev.threadlint.gate.verdict;

import dev.threadlint.gate.request.Choices;
import dev.threadlint.gate.result.AnalysisException;

/** The lowest level of finding that fails a build. */
public enum FailOn {
  ERROR,
  WARNING,
  NOTE,
  NEVER;

  /** Reads the user's setting. */
  public static FailOn named(String written) throws AnalysisException {
    return Choices.oneOf(values(), "threadlint.failOn", written);
  }

  boolean failsAt(Severity severity) {
    return this == NOTE
        || (this == WARNING && severity != Severity.NOTE)
        || (this == ERROR && severity == Severity.ERROR);
  }
}
