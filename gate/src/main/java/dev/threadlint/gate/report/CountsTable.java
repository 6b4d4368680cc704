package dev.threadlint.gate.report;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Tally;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Counts by rule or by module, for the reports that people read. It has only the columns that say
 * something.
 *
 * @param title what the rows are
 * @param rows the counts of each rule or module, one for each heading
 */
record CountsTable(String title, List<String> headings, Map<String, List<Integer>> rows) {
  private static final List<String> HEADINGS =
      List.of("Errors", "Warnings", "Notes", "In unchanged code", "In the baseline", "Suppressed");

  static CountsTable byRule(List<Outcome> outcomes) {
    Map<String, Tally> tallies = new LinkedHashMap<>();
    for (Map.Entry<RuleId, Tally> rule : Tally.byRule(outcomes).entrySet()) {
      tallies.put(rule.getKey().ruleName(), rule.getValue());
    }
    return of("Rule", tallies, Tally.of(outcomes));
  }

  static CountsTable byModule(List<Outcome> outcomes) {
    Map<String, List<Outcome>> byName = new LinkedHashMap<>();
    for (Outcome outcome : outcomes) {
      if (outcome.failure() == null) {
        byName.computeIfAbsent(outcome.part().name(), name -> new ArrayList<>()).add(outcome);
      }
    }
    Map<String, Tally> tallies = new LinkedHashMap<>();
    for (Map.Entry<String, List<Outcome>> module : byName.entrySet()) {
      tallies.put(module.getKey(), Tally.of(module.getValue()));
    }
    return of(kindOfParts(outcomes), tallies, Tally.of(outcomes));
  }

  /** "Module", or in an audit "Jar". */
  static String kindOfParts(List<Outcome> outcomes) {
    return !outcomes.isEmpty() && outcomes.get(0).part().isJar() ? "Jar" : "Module";
  }

  private static CountsTable of(String title, Map<String, Tally> tallies, Tally total) {
    Map<String, List<Integer>> rows = new LinkedHashMap<>();
    for (Map.Entry<String, Tally> row : tallies.entrySet()) {
      rows.put(row.getKey(), shown(columns(row.getValue()), total));
    }
    return new CountsTable(title, shown(HEADINGS, total), rows);
  }

  private static <T> List<T> shown(List<T> cells, Tally total) {
    List<T> shown = new ArrayList<>(cells.subList(0, 2));
    for (int column = 2; column < cells.size(); column++) {
      if (columns(total).get(column) > 0) {
        shown.add(cells.get(column));
      }
    }
    return shown;
  }

  private static List<Integer> columns(Tally tally) {
    return List.of(
        tally.errors(),
        tally.warnings(),
        tally.notes(),
        tally.untouched(),
        tally.baselined(),
        tally.suppressed());
  }
}
