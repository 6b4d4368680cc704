package dev.threadlint.docs;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.docs.manual.Document;
import dev.threadlint.docs.manual.Example.Report;
import dev.threadlint.docs.manual.RulePage;
import dev.threadlint.docs.manual.Variant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The form of the rule pages, on which {@code explain} and the reports rely. */
class RulePagesTest {
  private static final List<String> SECTIONS =
      List.of(
          "What it finds",
          "What goes wrong",
          "Faulty",
          "Fixed",
          "What it leaves alone",
          "When to suppress");

  @Test
  void everyRuleHasAPageAndEveryPageARule() throws IOException {
    try (Stream<Path> files = Files.list(RulePage.FOLDER)) {
      assertThat(
              files.map(file -> file.getFileName().toString()).filter(n -> !n.equals("README.md")))
          .containsExactlyElementsIn(
              Arrays.stream(RuleId.values()).map(rule -> rule.ruleName() + ".md").toList());
    }
  }

  @ParameterizedTest
  @EnumSource
  void hasTheFixedHeadings(RuleId rule) {
    List<String> expected = new ArrayList<>(List.of("# " + rule.ruleName()));
    SECTIONS.forEach(section -> expected.add("## " + section));

    assertThat(
            RulePage.of(rule).document().all(Heading.class).stream()
                .map(heading -> "#".repeat(heading.getLevel()) + " " + Document.text(heading)))
        .containsExactlyElementsIn(expected)
        .inOrder();
  }

  @ParameterizedTest
  @EnumSource
  void hasNoEmptySection(RuleId rule) {
    RulePage page = RulePage.of(rule);

    for (String section : SECTIONS) {
      assertWithMessage(section).that(page.blocksUnder(section)).isNotEmpty();
    }
  }

  @ParameterizedTest
  @EnumSource
  void opensWithOneSentence(RuleId rule) {
    String summary = RulePage.of(rule).summary();

    assertThat(summary).endsWith(".");
    assertThat(summary).doesNotContainMatch("\\.\\s");
  }

  /** A terminal shows no tables or HTML, and a relative link is dead inside a report. */
  @ParameterizedTest
  @EnumSource
  void readsTheSameOutsideTheManual(RuleId rule) {
    assertThat(RulePage.of(rule).document().all(Node.class).stream().map(Node::getClass))
        .containsNoneOf(
            TableBlock.class, HtmlBlock.class, HtmlInline.class, Link.class, Image.class);
  }

  @ParameterizedTest
  @EnumSource
  void faultyExampleMarksItsFault(RuleId rule) {
    assertThat(RulePage.of(rule).example(Variant.FAULTY).marked().stream().map(Report::rule))
        .contains(rule);
  }

  @ParameterizedTest
  @EnumSource
  void fixedExampleMarksNothing(RuleId rule) {
    assertThat(RulePage.of(rule).example(Variant.FIXED).marked()).isEmpty();
  }
}
