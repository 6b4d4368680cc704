package dev.threadlint.checks.engine;

import dev.threadlint.checks.catalog.RuleId;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * What of a source file must be analysed.
 *
 * @param whole whether all of it must
 * @param lines otherwise the methods that span one of these need their bodies; 0 spans none
 * @param rules those whose triggers fired; no others will run
 */
public record Pick(boolean whole, SortedSet<Integer> lines, Set<RuleId> rules) {
  /** All of a file, for every rule. */
  public static final Pick EVERYTHING =
      new Pick(true, Collections.emptySortedSet(), Set.of(RuleId.values()));

  static final Pick NOTHING = new Pick(false, Collections.emptySortedSet(), Set.of());

  /** What all of these ask for. */
  public static Pick union(List<Pick> picks) {
    Pick all = NOTHING;
    for (Pick pick : picks) {
      all = all.with(pick);
    }
    return all;
  }

  /** Whether the file cannot hold a finding. */
  public boolean isEmpty() {
    return !whole && lines.isEmpty();
  }

  /** Whether analysing this pick has done all that another asks for. */
  public boolean covers(Pick other) {
    return rules.containsAll(other.rules)
        && (whole || (!other.whole && lines.containsAll(other.lines)));
  }

  /** What this pick and another ask for. */
  public Pick with(Pick other) {
    if (other.isEmpty()) {
      return this;
    }
    SortedSet<Integer> allLines = new TreeSet<>(lines);
    allLines.addAll(other.lines);
    Set<RuleId> allRules = EnumSet.copyOf(other.rules);
    allRules.addAll(rules);
    return new Pick(whole || other.whole, allLines, allRules);
  }
}
