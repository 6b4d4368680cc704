package dev.threadlint.checks.engine;

import java.util.SortedSet;

/**
 * What of a source file must be analysed.
 *
 * @param whole whether all of it must
 * @param lines otherwise the methods that span one of these need their bodies; 0 spans none
 */
public record Pick(boolean whole, SortedSet<Integer> lines) {
  /** Whether the file cannot hold a finding. */
  public boolean isEmpty() {
    return !whole && lines.isEmpty();
  }
}
