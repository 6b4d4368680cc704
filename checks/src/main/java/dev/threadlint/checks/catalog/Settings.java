package dev.threadlint.checks.catalog;

import java.time.LocalDate;
import java.util.Map;
import java.util.Set;

/**
 * What the user chose, as far as it can change a finding.
 *
 * @param levels the level of each rule; a missing rule is off
 * @param today the day against which suppressions expire
 */
public record Settings(Map<RuleId, Level> levels, Set<Option> options, LocalDate today) {
  /** The level at which a rule runs. */
  public Level level(RuleId rule) {
    return levels.getOrDefault(rule, Level.OFF);
  }

  /** Whether a rule runs. */
  public boolean runs(RuleId rule) {
    return level(rule) != Level.OFF;
  }

  /** Whether an option is on. */
  public boolean has(Option option) {
    return options.contains(option);
  }
}
