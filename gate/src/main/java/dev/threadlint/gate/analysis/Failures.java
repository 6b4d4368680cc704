package dev.threadlint.gate.analysis;

import dev.threadlint.checks.driver.RuleCrash;
import dev.threadlint.checks.facts.classfile.UnreadableClassException;
import dev.threadlint.checks.model.ModelException;
import dev.threadlint.gate.result.AnalysisException;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Words for what goes wrong inside an analysis. */
public final class Failures {
  private static final int FRAMES_SHOWN = 8;

  private Failures() {}

  /** The innermost cause and where it was thrown. */
  public static String trace(Throwable thrown) {
    Throwable cause = thrown;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    StringBuilder text = new StringBuilder(cause.toString());
    StackTraceElement[] frames = cause.getStackTrace();
    for (int i = 0; i < Math.min(FRAMES_SHOWN, frames.length); i++) {
      text.append("\n    at ").append(frames[i]);
    }
    return text.toString();
  }

  /** What to tell the user of an exception. */
  public static AnalysisException explain(Throwable thrown) {
    String message;
    if (thrown instanceof AnalysisException known) {
      return known;
    } else if (thrown instanceof RuleCrash crash) {
      message =
          "The rule %1$s crashed on %2$s. This is a fault in threadlint; until it is mended, exclude"
                  .formatted(crash.rule().ruleName(), crash.file())
              + " the file or turn the rule off.\n  "
              + trace(crash);
    } else if (thrown instanceof ModelException || thrown instanceof UnreadableClassException) {
      message = String.valueOf(thrown.getMessage());
    } else if (thrown instanceof IOException || thrown instanceof UncheckedIOException) {
      message = "Cannot read or write a file: " + thrown;
    } else {
      message = "The analysis crashed. This is a fault in threadlint.\n  " + trace(thrown);
    }
    return new AnalysisException(message, thrown);
  }
}
