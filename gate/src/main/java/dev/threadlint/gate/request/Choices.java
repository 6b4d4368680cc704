package dev.threadlint.gate.request;

import dev.threadlint.checks.catalog.Level;
import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.catalog.Preset;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.gate.result.AnalysisException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the words of a user's configuration into {@link Settings}. Letter case is free. */
public final class Choices {
  /** The preset of a user who names none. */
  public static final String DEFAULT_PRESET = "recommended";

  private final Map<RuleId, Level> levels = new EnumMap<>(RuleId.class);
  private final Set<Option> options = EnumSet.noneOf(Option.class);

  /** Starts from the levels of a preset. */
  public Choices(String preset) throws AnalysisException {
    Preset chosen = oneOf(Preset.values(), "threadlint.preset", preset);
    for (RuleId rule : RuleId.values()) {
      levels.put(rule, rule.levelIn(chosen));
    }
    for (Option option : Option.values()) {
      if (chosen.turnsOn(option)) {
        options.add(option);
      }
    }
  }

  /** The constant that {@code written} names; {@code setting} is for the message if none does. */
  public static <E extends Enum<E>> E oneOf(E[] allowed, String setting, @Nullable String written)
      throws AnalysisException {
    String word = written == null ? "" : written.strip();
    List<String> names = new ArrayList<>();
    for (E each : allowed) {
      if (each.name().equalsIgnoreCase(word)) {
        return each;
      }
      names.add(each.name().toLowerCase(Locale.ROOT));
    }
    throw new AnalysisException(
        setting + " is '" + word + "', but must be one of: " + String.join(", ", names) + ".");
  }

  /** Reads "true" or "false". Maven itself would take any other word for false. */
  public static boolean isOn(String setting, String written) throws AnalysisException {
    return oneOf(Switch.values(), setting, written) == Switch.TRUE;
  }

  /** Turns an option on if {@code written} is "true". It is empty if the user has not set it. */
  public void option(Option option, String written) throws AnalysisException {
    if (written.isEmpty()) {
      return;
    }
    if (isOn("threadlint." + option.key(), written)) {
      options.add(option);
    } else if (option == Option.PINNING) {
      options.add(Option.PINNING_DECLINED);
    }
  }

  /** Sets one rule's level, whatever the preset says. */
  public void level(String ruleName, @Nullable String written) throws AnalysisException {
    RuleId rule = rule(ruleName.strip());
    levels.put(rule, oneOf(Level.values(), "The level of " + rule.ruleName(), written));
  }

  /** Sets levels from a list such as {@code UnboundedQueue=off,UnnamedThreads=error}. */
  public void levels(String list) throws AnalysisException {
    for (String item : list.split(",", -1)) {
      int equals = item.indexOf('=');
      if (equals >= 0) {
        level(item.substring(0, equals), item.substring(equals + 1));
      } else if (!item.isBlank()) {
        throw new AnalysisException(
            "threadlint.rules has '" + item.strip() + "', but each item must be Rule=level.");
      }
    }
  }

  /** The settings as chosen so far. */
  public Settings settings(LocalDate today) {
    return new Settings(new EnumMap<>(levels), EnumSet.copyOf(options), today);
  }

  private static RuleId rule(String name) throws AnalysisException {
    for (RuleId rule : RuleId.values()) {
      if (rule.ruleName().equalsIgnoreCase(name)) {
        return rule;
      }
    }
    throw new AnalysisException(
        "The configuration names an unknown rule, '"
            + name
            + "'. Did you mean "
            + RuleId.nearest(name).ruleName()
            + "?");
  }

  private enum Switch {
    TRUE,
    FALSE
  }
}
