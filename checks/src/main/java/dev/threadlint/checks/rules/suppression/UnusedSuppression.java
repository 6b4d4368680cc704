package dev.threadlint.checks.rules.suppression;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.threadlint.checks.engine.Candidate;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Suppressions;
import dev.threadlint.checks.engine.Trigger;
import dev.threadlint.checks.engine.Unit;

/** Reports a suppression of an enabled rule that covers no finding. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "A suppression covers no finding",
    severity = BugPattern.SeverityLevel.WARNING,
    linkType = BugPattern.LinkType.NONE,
    suppressionAnnotations = {})
public final class UnusedSuppression extends Rule {
  @Override
  protected void check(Unit unit) {
    for (Suppressions.Valid suppression : unit.suppressions().valid()) {
      if (!suppression.isUsed() && unit.settings().runs(suppression.rule())) {
        String name = suppression.rule().ruleName();
        unit.report(
            suppression.annotation(),
            name,
            "Suppression of " + name + " covers no finding",
            "Left in place, it would hide the next real fault here. Remove it.");
      }
    }
  }

  /** The annotation leaves no trace in class files. */
  @AutoService(Trigger.class)
  public static final class When implements Trigger {
    @Override
    public boolean fires(Candidate method) {
      return false;
    }

    @Override
    public boolean needsWholeFile(String sourceText) {
      return sourceText.contains("SuppressThreadlint");
    }
  }
}
