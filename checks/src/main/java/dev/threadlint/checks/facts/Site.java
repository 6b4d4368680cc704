package dev.threadlint.checks.facts;

import java.util.List;

/**
 * Where a step stands.
 *
 * @param origin the tree or instruction
 * @param monitors the {@code synchronized} blocks of the same body around it, outermost first
 * @param caught the exception types that {@code catch} clauses around it take
 * @param finallies how many {@code finally} blocks it is part of
 */
public record Site(Object origin, List<Step> monitors, List<String> caught, int finallies) {
  public boolean inFinally() {
    return finallies > 0;
  }
}
