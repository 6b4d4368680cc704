package dev.threadlint.gate.pages;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.gate.console.Commands;
import dev.threadlint.gate.result.AnalysisException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RulePageTest {
  @ParameterizedTest
  @EnumSource(RuleId.class)
  void explainPrintsAllOfTheManualsPage(RuleId rule) throws Exception {
    assertThat(Explanation.of(rule.ruleName()).lines().toList())
        .containsAtLeastElementsIn(
            Files.readAllLines(Path.of("../docs/rules", rule.ruleName() + ".md")));
  }

  @ParameterizedTest
  @EnumSource(RuleId.class)
  void explainOpensWithTheHarmAndTheFixOnOneScreen(RuleId rule) throws Exception {
    String page = Explanation.of(rule.ruleName());
    String opening = page.substring(0, page.indexOf("\n## What it finds"));
    assertThat(opening).containsMatch("(?s)## What goes wrong\n\n\\S.*## How to fix it\n\n\\S");
    assertThat(opening).doesNotContain("```");
    int rows = opening.lines().mapToInt(line -> 1 + Math.max(0, line.length() - 1) / 80).sum();
    assertThat(rows).isAtMost(24);
  }

  @ParameterizedTest
  @EnumSource(RuleId.class)
  void everyRuleHasTheTextsThatReportsNeed(RuleId rule) {
    RulePage page = RulePage.of(rule);
    assertThat(page.summary()).matches("[^#\n]{20,}\\.");
    assertThat(page.harm()).matches("[^#\n]{20,}");
    assertThat(page.harm()).isNotEqualTo(page.summary());
    assertThat(page.html()).contains("<h2>What goes wrong</h2>");
    assertThat(Explanation.ofAllRules(Commands.MAVEN)).contains(page.summary());
  }

  @Test
  void letterCaseIsFree() throws Exception {
    assertThat(Explanation.of(" unboundedqueue")).startsWith("# UnboundedQueue\n");
  }

  @Test
  void unknownRuleGetsASuggestion() {
    assertThat(assertThrows(AnalysisException.class, () -> Explanation.of("UnboundQueue")))
        .hasMessageThat()
        .endsWith("Did you mean UnboundedQueue?");
  }

  @Test
  void renderedPageHasNoTitleAndNoDeadLink() {
    assertThat(PageRenderer.render("# Title\n\nSee [that](Other.md).\n"))
        .isEqualTo("<p>See <a>that</a>.</p>\n");
  }
}
