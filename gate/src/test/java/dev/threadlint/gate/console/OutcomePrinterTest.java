package dev.threadlint.gate.console;

import static com.google.common.truth.Truth.assertThat;

import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.gate.checkout.Repository;
import dev.threadlint.gate.result.Coverage;
import dev.threadlint.gate.verdict.FailOn;
import dev.threadlint.gate.verdict.Shop;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutcomePrinterTest {
  @TempDir Path folder;
  private Shop shop;

  @BeforeEach
  void makeShop() throws IOException {
    shop = new Shop(folder);
  }

  private String printed(Finding... findings) throws Exception {
    Transcript console = new Transcript();
    new OutcomePrinter(console, Commands.MAVEN, Repository.around(folder), folder)
        .print(shop.judge(findings), shop.result().coverage());
    return console.text();
  }

  private String printedFor(String code, int column) throws Exception {
    shop.write("Odd.java", code);
    return printed(shop.post(shop.at("Odd.java", 1, column), "A fault", List.of()));
  }

  @Test
  void printsFaultEvidenceRemedyAndClosingLine() throws Exception {
    assertThat(printed(shop.post(9)))
        .isEqualTo(
            """
            [ERROR] src/main/java/shop/Router.java:[9,22] [BlockingInSynchronized] HTTP call while holding 'routes'
                return gateway.post(order);
                               ^
              via Gateway.post (Gateway.java:3) -> HttpClient.send
              Call outside the lock.
              mvn threadlint:explain -Dthreadlint.rule=BlockingInSynchronized
            [INFO] threadlint analysed 2 source files of shop (3 class files; \
            1 generated or excluded). New: 1 error, 0 warnings.
            """);
  }

  @Test
  void warningsAndNoticesAreWarnings() throws Exception {
    shop.notices = List.of("A limit was hit");
    String text = printed(shop.warning());
    assertThat(text)
        .startsWith("[WARNING] src/main/java/shop/Router.java:[7,7] [SwallowedInterrupt]");
    assertThat(text).contains("[WARNING] A limit was hit\n");
  }

  @Test
  void baselinedFindingsAreOnlyCounted() throws Exception {
    shop.accept(shop.post(9));
    String text = printed(shop.post(9));
    assertThat(text).doesNotContain("Router.java");
    assertThat(text).endsWith("New: 0 errors, 0 warnings. Accepted: 1 in the baseline.\n");
  }

  @Test
  void longChainLosesItsMiddle() throws Exception {
    List<Hop> chain = IntStream.range(0, 2000).mapToObj(i -> new Hop("m" + i, null, 0)).toList();
    assertThat(printed(shop.post(shop.at(Shop.ROUTER, 9, 22), "A fault", chain)))
        .contains(
            "via m0 -> m1 -> m2 -> m3 -> ... 1992 more calls ... -> m1996 -> m1997 -> m1998 -> m1999\n");
  }

  @Test
  void caretAllowsForTabsAndWideCharacters() throws Exception {
    assertThat(printedFor("\t\tf(\"订单\",\tpost());", 11))
        .contains("\n    f(\"订单\", post());\n              ^\n");
  }

  @Test
  void byteOrderMarkIsAColumnButIsNotShown() throws Exception {
    assertThat(printedFor("\uFEFFa.post();", 4)).contains("\n    a.post();\n      ^\n");
  }

  @Test
  void veryLongLineIsCutAroundTheCaret() throws Exception {
    List<String> lines =
        printedFor("a".repeat(5000) + "X" + "b".repeat(5000), 5001).lines().toList();
    assertThat(lines.get(1).length()).isLessThan(250);
    assertThat(lines.get(1).indexOf('X')).isEqualTo(lines.get(2).indexOf('^'));
  }

  @Test
  void sourceCannotSteerTerminalOrWorkflow() throws Exception {
    assertThat(printedFor("  ::error::x\u001b[2J", 3)).contains("\n    ... ::error::x [2J\n");
  }

  @Test
  void caretAllowsForADefusedCommand() throws Exception {
    assertThat(printedFor("f(\"##[error]\", post());", 16))
        .contains("\n    f(\"## [error]\", post());\n                    ^\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"##[error]x", "###[group]", "##vso[task.x]", "\n\t::stop-commands::x"})
  void noUsersTextIsARunnersCommand(String text) throws Exception {
    shop.write("Odd.java", "post(); // " + text);
    shop.notices = List.of(text);
    String log =
        printed(shop.post(shop.at("Odd.java", 1, 1), text, List.of(new Hop(text, null, 0))));
    assertThat(log).doesNotContainMatch("##\\w*\\[|\n\\s*::");
  }

  @Test
  void closingLineCountsSourcesOfOtherLanguages() throws Exception {
    Transcript console = new Transcript();
    new OutcomePrinter(console, Commands.MAVEN, Repository.around(folder), folder)
        .print(shop.judge(), new Coverage(2, 5, List.of(), 3));
    assertThat(console.text())
        .contains("(5 class files; 3 sources of other languages not analysed)");
  }

  @Test
  void notesAreOnlyCounted() throws Exception {
    String text = printed(Shop.note(shop.post(9)));
    assertThat(text).doesNotContain("Router.java");
    assertThat(text).endsWith("New: 0 errors, 0 warnings. Only noted: 1.\n");
  }

  @Test
  void showNotesPrintsThemWithTheirReason() throws Exception {
    shop.showNotes = true;
    String text = printed(Shop.note(shop.post(9)));
    assertThat(text)
        .startsWith(
            "[INFO] src/main/java/shop/Router.java:[9,22] [BlockingInSynchronized] Note: HTTP");
    assertThat(text).contains("\n  Only suspected: only <main> reaches it.\n");
  }

  @Test
  void notesThatCountArePrintedUnasked() throws Exception {
    shop.failOn = FailOn.NOTE;
    String text = printed(Shop.note(shop.post(9)));
    assertThat(text).startsWith("[WARNING] src/main/java/shop/Router");
    assertThat(text).endsWith("New: 0 errors, 0 warnings, 1 note.\n");
  }
}
