package dev.threadlint.gate.verdict;

import dev.threadlint.checks.catalog.RuleId;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/**
 * Counts of findings by what they mean for the build. Errors and warnings are the open ones. Like
 * the baseline file and the suppressions, the last two count each fault of a cause.
 *
 * @param weighedNotes those of the notes that are open under {@code failOn=note}
 */
public record Tally(
    int errors,
    int warnings,
    int notes,
    int weighedNotes,
    int untouched,
    int baselined,
    int suppressed) {
  /** The counts over some outcomes. */
  public static Tally of(List<Outcome> outcomes) {
    return of(outcomes, EnumSet.allOf(RuleId.class));
  }

  /** The counts for each rule that has a finding or a suppression, in the catalog's order. */
  public static Map<RuleId, Tally> byRule(List<Outcome> outcomes) {
    Set<RuleId> rules = EnumSet.noneOf(RuleId.class);
    for (Outcome outcome : outcomes) {
      for (JudgedFinding finding : outcome.findings()) {
        rules.add(finding.rule());
      }
      for (LedgerEntry entry : outcome.suppressions()) {
        rules.add(entry.rule());
      }
    }
    Map<RuleId, Tally> tallies = new EnumMap<>(RuleId.class);
    for (RuleId rule : rules) {
      tallies.put(rule, of(outcomes, EnumSet.of(rule)));
    }
    return tallies;
  }

  private static Tally of(List<Outcome> outcomes, Set<RuleId> rules) {
    int errors = 0;
    int warnings = 0;
    int notes = 0;
    int weighedNotes = 0;
    int untouched = 0;
    int baselined = 0;
    int suppressed = 0;
    for (Outcome outcome : outcomes) {
      for (JudgedFinding finding : outcome.findings()) {
        if (!rules.contains(finding.rule())) {
          continue;
        }
        if (finding.standing() == Standing.BASELINED) {
          baselined += 1 + finding.others().size();
        } else if (finding.isNote()) {
          notes++;
          weighedNotes += outcome.failsFor(finding) ? 1 : 0;
        } else if (finding.standing() == Standing.UNTOUCHED) {
          untouched++;
        } else if (finding.severity() == Severity.ERROR) {
          errors++;
        } else {
          warnings++;
        }
      }
      for (LedgerEntry entry : outcome.suppressions()) {
        suppressed += rules.contains(entry.rule()) ? entry.covered() : 0;
      }
    }
    return new Tally(errors, warnings, notes, weighedNotes, untouched, baselined, suppressed);
  }

  /** A number with its noun, as "1 file" or "2 files". */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** The findings that {@code failOn} weighs, as "2 errors, 0 warnings". */
  public String newInWords() {
    return count(errors, "error")
        + ", "
        + count(warnings, "warning")
        + (weighedNotes > 0 ? ", " + count(weighedNotes, "note") : "");
  }

  /**
   * All counts, as "New: 2 errors, 0 warnings. Accepted: 5 in the baseline. Suppressed: 1. Only
   * noted: 3."
   */
  public String inWords() {
    StringJoiner accepted = new StringJoiner(", ", " Accepted: ", ".").setEmptyValue("");
    if (baselined > 0) {
      accepted.add(baselined + " in the baseline");
    }
    if (untouched > 0) {
      accepted.add(untouched + " in unchanged code");
    }
    return ("New: " + newInWords() + "." + accepted)
        + (suppressed > 0 ? " Suppressed: " + suppressed + "." : "")
        + (notes > weighedNotes ? " Only noted: " + (notes - weighedNotes) + "." : "");
  }
}
