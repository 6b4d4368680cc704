package dev.threadlint.cli;

import dev.threadlint.gate.verdict.Verdict;

/** What the process ends with. */
final class ExitCode {
  static final int PASSED = 0;
  static final int FOUND_FAULTS = 1;
  static final int NOT_ANALYSED = 2;

  private ExitCode() {}

  static int of(Verdict verdict) {
    return switch (verdict) {
      case PASSED -> PASSED;
      case FOUND_FAULTS -> FOUND_FAULTS;
      case INCOMPLETE -> NOT_ANALYSED;
    };
  }
}
