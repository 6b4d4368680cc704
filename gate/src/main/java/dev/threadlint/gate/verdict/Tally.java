package dev.threadlint.gate.verdict;

import dev.threadlint.checks.catalog.Level;
import dev.threadlint.checks.catalog.RuleId;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Counts of findings by what they mean for the build. Errors and warnings are the open ones. */
public record Tally(int errors, int warnings, int untouched, int baselined, int suppressed) {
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
    int untouched = 0;
    for (JudgedFinding finding : findings) {
      if (finding.standing() == Standing.UNTOUCHED) {
        untouched++;
      } else if (finding.standing() == Standing.OPEN && finding.level() == Level.ERROR) {
        errors++;
      } else if (finding.standing() == Standing.OPEN) {
        warnings++;
      }
    }
    int baselined = findings.size() - errors - warnings - untouched;
    return new Tally(errors, warnings, untouched, baselined, suppressed);
  }

  /** A number with its noun, as "1 file" or "2 files". */
  public static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** The counts in words, as "2 errors, 0 warnings (5 in the baseline)". */
  public String inWords() {
    StringJoiner others = new StringJoiner(", ", " (", ")").setEmptyValue("");
    if (untouched > 0) {
      others.add(untouched + " in unchanged code");
    }
    if (baselined > 0) {
      others.add(baselined + " in the baseline");
    }
    if (suppressed > 0) {
      others.add(suppressed + " suppressed");
    }
    return count(errors, "error") + ", " + count(warnings, "warning") + others;
  }
}
