package dev.threadlint.docs.manual;

import dev.threadlint.checks.catalog.RuleId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A complete compilation unit from a rule's page. */
public record Example(RuleId rule, Variant variant, String source) {
  private static final Pattern MARKER =
      Pattern.compile("// (?:reported|still reported as (\\w+))$");

  /** A finding, by its rule and its line in the example. */
  public record Report(RuleId rule, long line) {}

  /** The examples of all pages that the running JDK can compile. */
  public static List<Example> all() {
    return Arrays.stream(RuleId.values())
        .map(RulePage::of)
        .flatMap(page -> Arrays.stream(Variant.values()).map(page::example))
        .filter(Example::suitsThisJdk)
        .toList();
  }

  public boolean suitsThisJdk() {
    return !Set.of(
                RuleId.POOLED_VIRTUAL_THREADS, RuleId.HEAVY_THREAD_LOCAL, RuleId.UNLIMITED_FAN_OUT)
            .contains(rule)
        || Runtime.version().feature() >= 21;
  }

  /** The package that keeps this example's classes apart from the others'. */
  public String packageName() {
    return (rule.ruleName() + "." + variant).toLowerCase(Locale.ROOT);
  }

  /** The findings that the example's comments announce. */
  public List<Report> marked() {
    List<Report> marked = new ArrayList<>();
    List<String> lines = source.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      Matcher marker = MARKER.matcher(lines.get(i));
      if (marker.find()) {
        String other = marker.group(1);
        marked.add(new Report(other == null ? rule : RuleId.named(other).orElseThrow(), i + 1));
      }
    }
    return marked;
  }
}
