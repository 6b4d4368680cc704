package dev.threadlint.checks;

import static com.google.common.truth.Truth.assertThat;

import dev.threadlint.checks.harness.Cases;
import dev.threadlint.checks.harness.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;

/** Scores the rules on the labelled cases; their README explains the markers. */
class CasesTest {
  private static final Pattern MARKER = Pattern.compile("// expect(-one)?: ");

  @Test
  void everyMarkerIsFoundWithNoFalseAlarm() {
    assertThat(errors(Cases.JAVA_17)).isEmpty();
  }

  @Test
  @EnabledForJreRange(min = JRE.JAVA_21)
  void soAreThoseThatNeedJava21() {
    assertThat(errors(Cases.JAVA_21)).isEmpty();
  }

  private static List<String> errors(Cases cases) {
    assertThat(cases.sources()).isNotEmpty();
    List<String> errors = new ArrayList<>();
    for (Source source : cases.sources()) {
      String rule = Path.of(source.path()).getParent().getFileName().toString();
      List<Integer> reported =
          cases.findings().stream()
              .filter(each -> each.rule().ruleName().equalsIgnoreCase(rule) && source.holds(each))
              .map(each -> each.location().line())
              .toList();
      errors.addAll(errors(source, reported));
    }
    return errors;
  }

  private static List<String> errors(Source source, List<Integer> reported) {
    List<String> errors = new ArrayList<>();
    List<Integer> unmarked = new ArrayList<>(reported);
    for (List<Integer> choice : expected(source)) {
      choice.stream()
          .filter(unmarked::contains)
          .findFirst()
          .ifPresentOrElse(
              unmarked::remove, () -> errors.add("missed " + source.path() + ":" + choice.get(0)));
    }
    unmarked.forEach(line -> errors.add("false alarm " + source.path() + ":" + line));
    return errors;
  }

  /** For each finding that is due, the lines on which it may sit. */
  private static List<List<Integer>> expected(Source source) {
    List<List<Integer>> expected = new ArrayList<>();
    List<Integer> oneOf = new ArrayList<>();
    List<String> lines = source.text().lines().toList();
    for (int line = 1; line <= lines.size(); line++) {
      Matcher marker = MARKER.matcher(lines.get(line - 1));
      if (marker.find()) {
        if (marker.group(1) == null) {
          expected.add(List.of(line));
        } else {
          oneOf.add(line);
        }
      }
    }
    if (!oneOf.isEmpty()) {
      expected.add(oneOf);
    }
    return expected;
  }
}
