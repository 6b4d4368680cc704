package dev.threadlint.checks.engine;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * The faults of one rule on one spot of the source, which make one finding. A field's initialiser,
 * for one, is compiled into each constructor.
 *
 * @param fault the first that is shown, or else the first
 * @param otherSubjects those of the others, sorted
 */
public record SharedSpot(Fault fault, List<String> otherSubjects) {
  /** Joins at least one fault. */
  public static SharedSpot of(List<Fault> same) {
    Fault fault = same.get(0);
    Set<String> subjects = new TreeSet<>();
    for (Fault other : same) {
      fault = other.evidence().isShown() && !fault.evidence().isShown() ? other : fault;
      subjects.add(other.subject());
    }
    subjects.remove(fault.subject());
    return new SharedSpot(fault, List.copyOf(subjects));
  }
}
