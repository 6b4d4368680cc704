package dev.threadlint.gate.goal;

import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.gate.request.Choices;
import dev.threadlint.gate.result.AnalysisException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;

/**
 * The settings of the analysis, as the user wrote them in a build file or as properties.
 *
 * @param rules the level of single rules
 * @param ruleList more of those, which win, as {@code UnboundedQueue=off,UnnamedThreads=error}
 * @param options "true" or "false" for each that the user has set
 */
public record UserSettings(
    String preset,
    Map<String, String> rules,
    String ruleList,
    Map<Option, String> options,
    List<String> excludes,
    List<String> models,
    String workerJvmArgs) {

  /** The level of each rule and the options, for today. */
  public Settings settings() throws AnalysisException {
    Choices choices = new Choices(preset);
    for (Map.Entry<String, String> rule : rules.entrySet()) {
      choices.level(rule.getKey(), rule.getValue());
    }
    choices.levels(ruleList);
    for (Map.Entry<Option, String> option : options.entrySet()) {
      choices.option(option.getKey(), option.getValue());
    }
    return choices.settings(LocalDate.now(ZoneId.systemDefault()));
  }
}
