package dev.threadlint.gate.verdict;

import dev.threadlint.checks.catalog.RuleId;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * Counts of findings by what they mean for the build. Errors and warnings are the open ones. Like
 * the baseline file and the suppressions, the last two count each fault of a cause.
 */
public record Tally(
    int errors, int warnings, int notes, int untouched, int baselined, int suppressed) {
  /** The counts over some outcomes. */
  public static Tally of(List<Outcome> outcomes) {
    List<JudgedFinding> findings = new ArrayList<>();
    int suppressed = 0;
    for (Outcome outcome : outcomes) {
      findings.addAll(outcome.findings());
      for (LedgerEntry entry : outcome.suppressions()) {
        suppressed += entry.covered();
      }
    }
    return of(findings, suppressed);
  }

  /** The counts for each rule that has a finding or a suppression, in the catalog's order. */
  public static Map<RuleId, Tally> byRule(List<Outcome> outcomes) {
    Map<RuleId, List<JudgedFinding>> findings = new EnumMap<>(RuleId.class);
    Map<RuleId, Integer> suppressed = new EnumMap<>(RuleId.class);
    for (Outcome outcome : outcomes) {
      for (JudgedFinding finding : outcome.findings()) {
        findings.computeIfAbsent(finding.rule(), rule -> new ArrayList<>()).add(finding);
      }
      for (LedgerEntry entry : outcome.suppressions()) {
        suppressed.merge(entry.rule(), entry.covered(), Integer::sum);
      }
    }
    Map<RuleId, Tally> tallies = new EnumMap<>(RuleId.class);
    for (RuleId rule : RuleId.values()) {
      if (findings.containsKey(rule) || suppressed.containsKey(rule)) {
        tallies.put(
            rule, of(findings.getOrDefault(rule, List.of()), suppressed.getOrDefault(rule, 0)));
      }
    }
    return tallies;
  }

  private static Tally of(List<JudgedFinding> findings, int suppressed) {
    int errors = 0;
    int warnings = 0;
    int notes = 0;
    int untouched = 0;
    int baselined = 0;
    for (JudgedFinding finding : findings) {
      if (finding.standing() == Standing.BASELINED) {
        baselined += 1 + finding.others().size();
      } else if (finding.isNote()) {
        notes++;
      } else if (finding.standing() == Standing.UNTOUCHED) {
        untouched++;
      } else if (finding.severity() == Severity.ERROR) {
        errors++;
      } else {
        warnings++;
      }
    }
    return new Tally(errors, warnings, notes, untouched, baselined, suppressed);
  }

  /** A number with its noun, as "1 file" or "2 files". */
  public static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /**
   * The counts in words, as "2 errors, 0 warnings (new); accepted: 5 in the baseline, 1 suppressed;
   * only suspected: 3 notes".
   */
  public String inWords() {
    StringJoiner accepted = new StringJoiner(", ", "; accepted: ", "").setEmptyValue("");
    if (untouched > 0) {
      accepted.add(untouched + " in unchanged code");
    }
    if (baselined > 0) {
      accepted.add(baselined + " in the baseline");
    }
    if (suppressed > 0) {
      accepted.add(suppressed + " suppressed");
    }
    return count(errors, "error")
        + ", "
        + count(warnings, "warning")
        + (untouched + baselined > 0 ? " (new)" : "")
        + accepted
        + (notes > 0 ? "; only suspected: " + count(notes, "note") : "");
  }
}
