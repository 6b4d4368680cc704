package dev.threadlint.gate.pages;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.gate.result.AnalysisException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RulePageTest {
  @ParameterizedTest
  @EnumSource(RuleId.class)
  void explainPrintsTheManualsPage(RuleId rule) throws Exception {
    assertThat(Explanation.of(rule.ruleName()).lines().toList())
        .isEqualTo(Files.readAllLines(Path.of("../docs/rules", rule.ruleName() + ".md")));
  }

  @ParameterizedTest
  @EnumSource(RuleId.class)
  void everyRuleHasTheTextsThatReportsNeed(RuleId rule) {
    RulePage page = RulePage.of(rule);
    assertThat(page.summary()).matches("[^#\n]{20,}\\.");
    assertThat(page.harm()).matches("[^#\n]{20,}");
    assertThat(page.harm()).isNotEqualTo(page.summary());
    assertThat(page.html()).contains("<h2>What goes wrong</h2>");
    assertThat(Explanation.ofAllRules()).contains(page.summary());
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
