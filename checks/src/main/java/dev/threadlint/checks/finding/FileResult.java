package dev.threadlint.checks.finding;

import java.util.ArrayList;
import java.util.List;

/** Everything that the rules have to say about one source file. */
public record FileResult(List<Finding> findings, List<Suppression> suppressions) {
  /** This result and that of further rules on the same file. */
  public FileResult with(FileResult other) {
    List<Finding> allFindings = new ArrayList<>(findings);
    allFindings.addAll(other.findings);
    allFindings.sort(Finding::inFileOrder);
    List<Suppression> allSuppressions = new ArrayList<>(suppressions);
    allSuppressions.addAll(other.suppressions);
    return new FileResult(allFindings, allSuppressions);
  }
}
