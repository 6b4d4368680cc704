package dev.threadlint.gate.pages;

import dev.threadlint.checks.catalog.Preset;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.gate.console.Commands;
import dev.threadlint.gate.result.AnalysisException;
import java.util.Locale;

/** What the {@code explain} goal prints. */
public final class Explanation {
  private Explanation() {}

  /** The page of the rule with this name, in any letter case, with its harm and fix first. */
  public static String of(String name) throws AnalysisException {
    RuleId nearest = RuleId.nearest(name.strip());
    if (!nearest.ruleName().equalsIgnoreCase(name.strip())) {
      throw new AnalysisException(
          "threadlint has no rule '" + name + "'. Did you mean " + nearest.ruleName() + "?");
    }
    return RulePage.of(nearest).withHarmAndFixFirst();
  }

  /** Every rule with its level and summary, under the first preset that has it. */
  public static String ofAllRules(Commands commands) {
    StringBuilder text = new StringBuilder();
    for (Preset preset : Preset.values()) {
      text.append("Preset ").append(lower(preset)).append(preset == Preset.CORE ? "\n" : " adds\n");
      for (RuleId rule : RuleId.values()) {
        if (rule.preset() == preset) {
          text.append(String.format("  %-28s %-8s ", rule.ruleName(), lower(rule.level())))
              .append(RulePage.of(rule).summary())
              .append('\n');
        }
      }
      text.append('\n');
    }
    return text + "Read a rule's page with: " + commands.explain() + "Name\n";
  }

  private static String lower(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }
}
