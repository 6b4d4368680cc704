package dev.threadlint.docs;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.collect.ListMultimap;
import dev.threadlint.checks.catalog.Preset;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.docs.manual.Example;
import dev.threadlint.docs.manual.Example.Report;
import dev.threadlint.docs.manual.ExampleCompiler;
import dev.threadlint.docs.manual.RulePage;
import dev.threadlint.docs.manual.Variant;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Judges the examples by the recommended rules and by the rule of their own page. */
class ExamplesTest {
  private static ListMultimap<Example, Report> reports;

  @BeforeAll
  static void analyseAllExamples(@TempDir Path folder) throws IOException {
    reports = new ExampleCompiler(Example.all(), folder).analyse();
  }

  @ParameterizedTest
  @EnumSource
  void faultyExampleIsReportedOnlyWhereMarked(RuleId rule) {
    Example faulty = RulePage.of(rule).example(Variant.FAULTY);

    // The gate's tests run the examples of a rule for recordings.
    assertThat(reportsOn(faulty))
        .containsExactlyElementsIn(rule.needsRecording() ? List.of() : faulty.marked());
  }

  @ParameterizedTest
  @EnumSource
  void fixedExampleIsClean(RuleId rule) {
    assertThat(reportsOn(RulePage.of(rule).example(Variant.FIXED))).isEmpty();
  }

  private static List<Report> reportsOn(Example example) {
    assumeTrue(example.suitsThisJdk(), "The example needs a newer JDK");
    return reports.get(example).stream()
        .filter(
            report -> report.rule() == example.rule() || report.rule().preset() != Preset.STRICT)
        .toList();
  }
}
