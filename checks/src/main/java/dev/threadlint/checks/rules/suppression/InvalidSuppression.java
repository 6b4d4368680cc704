package dev.threadlint.checks.rules.suppression;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.engine.Candidate;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Suppressions;
import dev.threadlint.checks.engine.Trigger;
import dev.threadlint.checks.engine.Unit;

/** Reports annotations that look like suppressions and suppress nothing. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "A suppression is invalid, and suppresses nothing",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE,
    suppressionAnnotations = {})
public final class InvalidSuppression extends Rule {
  @Override
  protected void check(Unit unit) {
    for (Suppressions.Invalid invalid : unit.suppressions().invalid()) {
      unit.report(invalid.annotation(), invalid.subject(), invalid.message(), invalid.remedy());
    }
  }

  /** Neither annotation leaves a trace in class files. */
  @AutoService(Trigger.class)
  public static final class When implements Trigger {
    private static final String WARNINGS = "SuppressWarnings";

    @Override
    public boolean fires(Candidate method) {
      return false;
    }

    @Override
    public boolean needsWholeFile(String sourceText) {
      for (int at = sourceText.indexOf(WARNINGS);
          at >= 0;
          at = sourceText.indexOf(WARNINGS, at + 1)) {
        if (mayNameRule(sourceText, at + WARNINGS.length())) {
          return true;
        }
      }
      return sourceText.contains("SuppressThreadlint");
    }

    /** Whether the arguments from here on are anything but plain literals of other names. */
    private static boolean mayNameRule(String text, int start) {
      for (int at = start; at < text.length() && text.charAt(at) != ')'; at++) {
        if (text.charAt(at) == '"') {
          int end = text.indexOf('"', at + 1);
          if (end < 0 || RuleId.named(text.substring(at + 1, end)).isPresent()) {
            return true;
          }
          at = end;
        } else if (text.startsWith("value", at)) {
          at += "value".length() - 1;
        } else if ("({},= \t\r\n".indexOf(text.charAt(at)) < 0) {
          return true;
        }
      }
      return false;
    }
  }
}
