package dev.threadlint.gate.baseline;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.verdict.Shop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BaselineFileTest {
  private static final String ENTRY =
      "main | shop.Router#route(Order) | BlockingInSynchronized | Gateway.post | ";

  @TempDir Path folder;
  private Shop shop;
  private Path file;

  @BeforeEach
  void makeShop() throws IOException {
    shop = new Shop(folder);
    file = folder.resolve(BaselineFile.NAME);
  }

  private int accepted(String text) throws Exception {
    Files.writeString(file, text);
    return new BaselineFile(folder).read().count(FaultKey.of(Scope.MAIN, shop.post(6)));
  }

  private String complaint(String text) {
    return assertThrows(AnalysisException.class, () -> accepted(text)).getMessage();
  }

  @Test
  void writesSortedCountedEntriesBelowTheVersion() throws Exception {
    shop.accept(
        shop.post(6), shop.post(9), shop.plain(RuleId.UNBOUNDED_QUEUE, "shop.Cart#items", "Queue"));
    assertThat(Files.readAllLines(file).stream().filter(line -> !line.startsWith("#")).toList())
        .containsExactly(
            "format 1", "main | shop.Cart#items | UnboundedQueue | Queue | 1", ENTRY + 2)
        .inOrder();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "format 1\n" + ENTRY + "2",
        "format 1\r\n" + ENTRY + "2\r\n",
        "format 1\r" + ENTRY + "2\r",
        "format\u00A01\n\u00A0" + ENTRY + "\u00A02",
        "\uFEFFformat 1\n" + ENTRY + "2\n",
        "\n# why\nformat 1\n\n \t\n  " + ENTRY + "2  \n\n",
        "FORMAT 1\nMain|shop.Router#route(Order)|blockinginsynchronized|\tGateway.post\t|2\n",
        "format 1\n" + ENTRY + "3\n" + ENTRY + "2\n" + ENTRY + "4\n"
      })
  void readsTheFileHoweverItWasSaved(String text) throws Exception {
    assertThat(accepted(text)).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"a | b", "two\nlines", "", " ", "#", "=======", "订单", "%7C"})
  void anySubjectSurvivesWritingAndReading(String subject) throws Exception {
    Finding finding = shop.plain(RuleId.UNBOUNDED_QUEUE, "shop.Cart#items", subject);
    shop.accept(finding);
    assertThat(new BaselineFile(folder).read().count(FaultKey.of(Scope.MAIN, finding)))
        .isEqualTo(1);
  }

  @Test
  void conflictMarkerIsNamedWithFileAndLine() {
    assertThat(complaint("format 1\n\n<<<<<<< HEAD\n" + ENTRY + "1\n=======\n>>>>>>> topic\n"))
        .startsWith(file + ":3: merge-conflict marker");
  }

  @Test
  void newerFormatIsNamedWithFileAndLine() {
    assertThat(complaint("# note\nformat 2\nanything\n"))
        .startsWith(file + ":2: format 2 is newer");
  }

  @Test
  void entriesNeedAVersion() {
    assertThat(complaint(ENTRY + "1\n")).startsWith(file + ":1: expected 'format 1'");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {ENTRY + "0", ENTRY + "x", ENTRY + "99999999999", "main | a", "x | a | b | c | 1"})
  void malformedEntryIsNamedWithFileAndLine(String entry) {
    assertThat(complaint("format 1\n" + entry)).startsWith(file + ":2: ");
  }

  @Test
  void otherEncodingIsRefused() throws Exception {
    Files.writeString(file, "format 1\n", UTF_16);
    assertThat(assertThrows(AnalysisException.class, new BaselineFile(folder)::read))
        .hasMessageThat()
        .contains("Save it as UTF-8");
  }

  @Test
  void rewritingKeepsCrLf() throws Exception {
    Files.writeString(file, "format 1\r\n");
    shop.accept(shop.post(6));
    assertThat(Files.readString(file)).endsWith("format 1\r\n" + ENTRY + "1\r\n");
  }

  @Test
  void emptyBaselineLeavesNoFile() throws Exception {
    shop.accept(shop.post(6));
    shop.accept();
    assertThat(folder.toFile().list()).asList().containsExactly("src");
  }
}
