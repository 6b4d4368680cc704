package dev.threadlint.checks.engine;

import dev.threadlint.checks.catalog.RuleId;
import java.util.Set;
import java.util.SortedSet;

/**
 * What of a source file must be analysed.
 *
 * @param whole whether all of it must
 * @param lines otherwise the methods that span one of these need their bodies; 0 spans none
 * @param rules those whose triggers fired; no others will run
 */
public record Pick(boolean whole, SortedSet<Integer> lines, Set<RuleId> rules) {
  /** Whether the file cannot hold a finding. */
  public boolean isEmpty() {
    return !whole && lines.isEmpty();
  }

  /** Whether analysing this pick has done all that another asks for. */
  public boolean covers(Pick other) {
    return rules.containsAll(other.rules)
        && (whole || (!other.whole && lines.containsAll(other.lines)));
  }
}
