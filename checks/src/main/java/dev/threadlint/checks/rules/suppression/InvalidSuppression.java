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
import java.util.Locale;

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
        int start = at + WARNINGS.length();
        int end = sourceText.indexOf(')', start);
        if (end > 0 && mayNameRule(sourceText.substring(start, end))) {
          return true;
        }
      }
      return sourceText.contains("SuppressThreadlint");
    }

    /** Outside quotes, a capital letter may be a constant's. */
    private static boolean mayNameRule(String arguments) {
      String[] parts = arguments.split("\"", -1);
      for (int i = 0; i < parts.length; i++) {
        boolean quoted = i % 2 == 1;
        if (quoted
            ? RuleId.named(parts[i]).isPresent()
            : !parts[i].equals(parts[i].toLowerCase(Locale.ROOT))) {
          return true;
        }
      }
      return false;
    }
  }
}
