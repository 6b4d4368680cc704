package dev.threadlint.docs;

import static com.google.common.truth.Truth.assertThat;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.docs.manual.Document;
import dev.threadlint.docs.manual.RulePage;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBody;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.Link;
import org.junit.jupiter.api.Test;

class RuleIndexTest {
  private final Document index = Document.read(RulePage.FOLDER.resolve("README.md"));

  @Test
  void listsEveryRuleWithItsPageLevelPresetAndSummary() {
    Stream<List<String>> rows =
        index.all(TableBody.class).stream()
            .flatMap(body -> Document.below(body, TableRow.class).stream())
            .map(RuleIndexTest::actual);

    assertThat(rows)
        .containsExactlyElementsIn(
            Arrays.stream(RuleId.values()).map(RuleIndexTest::expected).toList());
  }

  private static List<String> actual(TableRow row) {
    Link link = Document.below(row, Link.class).get(0);
    return Stream.concat(
            Stream.of(Document.text(link), link.getDestination()),
            Document.below(row, TableCell.class).stream().skip(1).map(Document::text))
        .toList();
  }

  private static List<String> expected(RuleId rule) {
    return List.of(
        rule.ruleName(),
        rule.ruleName() + ".md",
        rule.level().name().toLowerCase(Locale.ROOT),
        rule.preset().name().toLowerCase(Locale.ROOT),
        RulePage.of(rule).summary());
  }
}
