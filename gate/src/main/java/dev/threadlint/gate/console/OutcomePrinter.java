package dev.threadlint.gate.console;

import static dev.threadlint.gate.verdict.Tally.count;

import dev.threadlint.gate.checkout.Repository;
import dev.threadlint.gate.result.Coverage;
import dev.threadlint.gate.verdict.FailOn;
import dev.threadlint.gate.verdict.JudgedFinding;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Severity;
import dev.threadlint.gate.verdict.Standing;
import dev.threadlint.gate.verdict.Tally;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Prints the findings of one part, its notices and a closing line.
 *
 * @param start the folder from which printed paths count
 */
public record OutcomePrinter(
    Console console, Commands commands, Repository repository, Path start) {
  /** Prints the outcome of a check. */
  public void print(Outcome outcome, Coverage coverage) {
    print(outcome, closingLine(outcome, coverage));
  }

  /**
   * Prints an outcome. Findings in unchanged code come first and get one line each. The others
   * follow, the worst first.
   */
  public void print(Outcome outcome, String closingLine) {
    Map<String, String> paths = new HashMap<>();
    int fixable = 0;
    for (Standing standing : List.of(Standing.UNTOUCHED, Standing.OPEN)) {
      for (JudgedFinding finding : outcome.reported()) {
        if (finding.standing() != standing) {
          continue;
        }
        String path =
            paths.computeIfAbsent(finding.place().path(), each -> repository.seenFrom(start, each));
        if (standing == Standing.UNTOUCHED) {
          console.info(FindingText.headline(finding, path) + " (in unchanged code)");
          continue;
        }
        fixable += finding.fixable() ? 1 : 0;
        String text = FindingText.inFull(finding, path, commands);
        if (finding.severity() == Severity.ERROR) {
          console.error(text);
        } else if (finding.isNote() && outcome.failOn() != FailOn.NOTE) {
          console.info(text);
        } else {
          console.warn(text);
        }
      }
    }
    for (String notice : outcome.notices()) {
      console.warn(LogText.inert(notice));
    }
    if (!outcome.baselineGrowth().isEmpty()) {
      String heading = "This branch adds to the baseline of " + outcome.part().name() + ":\n  ";
      console.warn(LogText.inert(heading + String.join("\n  ", outcome.baselineGrowth())));
    }
    if (fixable > 0 && !commands.fix().isEmpty()) {
      console.info(commands.fix() + " can mend " + count(fixable, "finding"));
    }
    console.info(closingLine);
  }

  private static String closingLine(Outcome outcome, Coverage coverage) {
    String others =
        coverage.otherLanguages() == 0
            ? ""
            : "; "
                + count(coverage.otherLanguages(), "source")
                + " of other languages not analysed";
    if (outcome.isEmpty() && coverage.classes() == 0) {
      return "threadlint has no Java sources to analyse in " + outcome.part().name() + others;
    }
    String leftOut =
        coverage.leftOut().isEmpty()
            ? ""
            : "; " + coverage.leftOut().size() + " generated or excluded";
    boolean classesOnly = coverage.sources() == 0 && coverage.sourceless() > 0;
    String classes = count(coverage.classes(), "class file");
    return "threadlint analysed "
        + (classesOnly ? classes : count(coverage.sources(), "source file"))
        + " of "
        + outcome.part().name()
        + " ("
        + (classesOnly ? "no sources" : classes)
        + leftOut
        + others
        + "). "
        + Tally.of(List.of(outcome)).inWords();
  }
}
