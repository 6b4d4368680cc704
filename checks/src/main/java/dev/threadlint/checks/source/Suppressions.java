package dev.threadlint.checks.source;

import com.sun.source.util.TreePath;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.finding.Suppression;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The suppressions that are written in a file: which are valid, and what each covers. */
final class Suppressions {
  private static final String OURS = "dev/threadlint/annotations/SuppressThreadlint";
  private static final String JAVAS = "java/lang/SuppressWarnings";
  private static final Pattern PLACEHOLDER =
      Pattern.compile(
          "(todo|fixme|tbd|xxx+)( .*)?|n a|na|no|none|null|ok|okay|fine|safe|reason|because|ignored?"
              + "|suppress(ed)?|skip|test|temp|tmp|wip|later|legacy|asdf|foo|[a-z0-9]{0,2}|(.)\\4+");

  private final ParsedSource source;
  private final Constants constants;
  private final LocalDate today;
  private final List<Valid> valid = new ArrayList<>();
  private final List<Flaw> invalid = new ArrayList<>();
  private final IdentityHashMap<Annotations.Written, List<String>> warnings =
      new IdentityHashMap<>();

  /** An annotation that suppresses nothing. */
  record Flaw(RuleId rule, TreePath annotation, String subject, String message, String remedy) {}

  /** A suppression of one rule. */
  private static final class Valid {
    final Annotations.Written annotation;
    final RuleId rule;
    final String reason;
    final @Nullable String until;
    int covered;

    Valid(Annotations.Written annotation, RuleId rule, String reason, @Nullable String until) {
      this.annotation = annotation;
      this.rule = rule;
      this.reason = reason;
      this.until = until;
    }
  }

  Suppressions(
      ParsedSource source,
      List<Annotations.Written> annotations,
      TypeNames names,
      Constants constants,
      LocalDate today) {
    this.source = source;
    this.constants = constants;
    this.today = today;
    for (Annotations.Written annotation : annotations) {
      String type =
          TypeNames.last(annotation.type()).startsWith("Suppress")
              ? names.resolve(annotation.type(), OURS::equals)
              : "";
      if (type.equals(OURS)) {
        readOurs(annotation);
      } else if (type.equals(JAVAS)) {
        readSuppressWarnings(annotation);
      }
    }
  }

  /** Whether a finding at an offset is suppressed; those that cover it count as used. */
  boolean cover(RuleId rule, int offset) {
    for (Map.Entry<Annotations.Written, List<String>> each : warnings.entrySet()) {
      if (each.getKey().covers(offset)
          && each.getValue().stream().anyMatch(name -> silences(name, rule))) {
        return true;
      }
    }
    boolean covered = false;
    for (Valid suppression : valid) {
      if (suppression.rule == rule && suppression.annotation.covers(offset)) {
        suppression.covered++;
        covered = true;
      }
    }
    return covered;
  }

  /** {@code @SuppressWarnings} silences the rules that it silences in Error Prone. */
  private static boolean silences(String name, RuleId rule) {
    return !rule.namesakes().isEmpty()
        && (rule.namesakes().contains(name) || name.equals(rule.checkName()) || name.equals("all"));
  }

  /**
   * The invalid suppressions, and those of running rules that have covered nothing so far. What one
   * recording lacks, the next may have.
   */
  List<Flaw> flaws(Settings settings) {
    List<Flaw> flaws = new ArrayList<>(invalid);
    for (Valid suppression : valid) {
      if (suppression.covered == 0
          && settings.runs(suppression.rule)
          && !suppression.rule.needsRecording()) {
        String name = suppression.rule.ruleName();
        flaws.add(
            new Flaw(
                RuleId.UNUSED_SUPPRESSION,
                suppression.annotation.path(),
                name,
                "Suppression of " + name + " covers no finding",
                "Left in place, it would hide the next real fault here. Remove it."));
      }
    }
    flaws.removeIf(flaw -> !settings.runs(flaw.rule));
    return flaws;
  }

  List<Suppression> ledger() {
    List<Suppression> ledger = new ArrayList<>();
    for (Valid each : valid) {
      int offset = source.start(each.annotation.path().getLeaf());
      ledger.add(
          new Suppression(
              each.rule,
              source.locate(offset),
              Members.around(source, offset),
              each.reason,
              each.until,
              each.covered,
              source.line(each.annotation.start()),
              source.line(each.annotation.end() - 1)));
    }
    return ledger;
  }

  private void readSuppressWarnings(Annotations.Written annotation) {
    List<String> names = constants.of(annotation.path(), "value");
    warnings.put(annotation, names);
    for (String name : names) {
      if (RuleId.named(name).filter(rule -> rule.namesakes().isEmpty()).isPresent()) {
        invalid.add(
            invalid(
                annotation.path(),
                name,
                "@SuppressWarnings does not suppress " + name,
                "Use @SuppressThreadlint(value = \""
                    + name
                    + "\", reason = \"…\"), and say why the code is safe."));
      }
    }
  }

  private void readOurs(Annotations.Written annotation) {
    TreePath path = annotation.path();
    List<String> names = constants.of(path, "value");
    String reason = String.join("", constants.of(path, "reason"));
    String until = String.join("", constants.of(path, "until")).strip();
    Flaw flaw = flaw(path, names, reason, until);
    if (flaw != null) {
      invalid.add(flaw);
      return;
    }
    for (String name : new LinkedHashSet<>(names)) {
      RuleId rule = RuleId.named(name).orElse(null);
      if (rule == null) {
        String hint = "Did you mean " + RuleId.nearest(name).ruleName() + "?";
        invalid.add(invalid(path, name, "Suppression of the unknown rule '" + name + "'", hint));
      } else if (rule == RuleId.INVALID_SUPPRESSION || rule == RuleId.UNUSED_SUPPRESSION) {
        invalid.add(
            invalid(
                path,
                name,
                name + " cannot be suppressed",
                "Mend or remove the suppression that it reports."));
      } else {
        valid.add(new Valid(annotation, rule, reason, until.isEmpty() ? null : until));
      }
    }
  }

  private @Nullable Flaw flaw(TreePath path, List<String> names, String reason, String until) {
    String subject = String.join(",", names);
    String words = reason.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", " ").strip();
    if (names.isEmpty()) {
      return invalid(
          path,
          subject,
          "Suppression that names no rule",
          "Name the rule, or remove the annotation.");
    }
    if (PLACEHOLDER.matcher(words).matches()) {
      String what =
          reason.isBlank() ? "a blank reason" : "the placeholder reason '" + reason.strip() + "'";
      return invalid(
          path,
          subject,
          "Suppression of " + subject + " with " + what,
          "Say why the code is safe, for the next reader.");
    }
    try {
      return until.isEmpty() || !LocalDate.parse(until).isBefore(today)
          ? null
          : invalid(
              path,
              subject,
              "Suppression of " + subject + " expired on " + until,
              "Fix the fault, or set a new date if the reason still holds.");
    } catch (DateTimeParseException e) {
      return invalid(
          path,
          subject,
          "Suppression of " + subject + " with the unreadable date '" + until + "'",
          "Write 'until' as yyyy-MM-dd.");
    }
  }

  private static Flaw invalid(TreePath annotation, String subject, String message, String remedy) {
    return new Flaw(RuleId.INVALID_SUPPRESSION, annotation, subject, message, remedy);
  }
}
