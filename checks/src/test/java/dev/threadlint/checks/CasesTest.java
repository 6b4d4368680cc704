package dev.threadlint.checks;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.harness.Cases;
import dev.threadlint.checks.harness.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;

/**
 * One test for each labelled case, on the users' defaults. The cases' README explains the markers.
 */
class CasesTest {
  private static final Pattern MARKER =
      Pattern.compile("// (expect|expect-one|expect-thorough|note): ");

  @TestFactory
  Stream<DynamicTest> eachCaseHasItsFindingsAndNoOther() {
    return testsOf(Cases.JAVA_17);
  }

  @TestFactory
  @EnabledForJreRange(min = JRE.JAVA_21)
  Stream<DynamicTest> soHaveThoseThatNeedJava21() {
    return testsOf(Cases.JAVA_21);
  }

  private static Stream<DynamicTest> testsOf(Cases cases) {
    assertThat(cases.sources()).isNotEmpty();
    return cases.sources().stream()
        .map(
            source ->
                dynamicTest(
                    source.path(),
                    () -> {
                      check(source, cases.findings(), /* thorough= */ false);
                      if (source.text().contains("// expect-thorough: ")) {
                        check(source, cases.thoroughFindings(), /* thorough= */ true);
                      }
                    }));
  }

  private static void check(Source source, List<Finding> all, boolean thorough) {
    String rule = Path.of(source.path()).getParent().getFileName().toString();
    List<Integer> shown = new ArrayList<>();
    List<Integer> notes = new ArrayList<>();
    for (Finding each : all) {
      if (each.rule().ruleName().equalsIgnoreCase(rule) && source.holds(each)) {
        (each.isNote() ? notes : shown).add(each.location().line());
      }
    }
    List<Integer> expected = linesMarked(source, "expect");
    if (thorough) {
      expected.addAll(linesMarked(source, "expect-thorough"));
    }
    List<Integer> oneOf = linesMarked(source, "expect-one");
    if (!oneOf.isEmpty()) {
      expected.add(oneOf.stream().filter(shown::contains).findFirst().orElse(oneOf.get(0)));
    }
    assertWithMessage("lines with findings in %s", source.path())
        .that(shown)
        .containsExactlyElementsIn(expected);
    if (!thorough) {
      assertWithMessage("lines with notes in %s", source.path())
          .that(notes)
          .containsAtLeastElementsIn(linesMarked(source, "note"));
    }
  }

  private static List<Integer> linesMarked(Source source, String kind) {
    List<Integer> marked = new ArrayList<>();
    List<String> lines = source.text().lines().toList();
    for (int line = 1; line <= lines.size(); line++) {
      Matcher marker = MARKER.matcher(lines.get(line - 1));
      if (marker.find() && marker.group(1).equals(kind)) {
        marked.add(line);
      }
    }
    return marked;
  }
}
