package dev.threadlint.gate.report;

import static com.google.common.truth.Truth.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.threadlint.checks.catalog.Harm;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.finding.Edit;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.checks.finding.Location;
import dev.threadlint.checks.finding.Suppression;
import dev.threadlint.gate.pages.RulePage;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Shop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class ReportFolderTest {
  private static final String MARKUP = "</pre><script>x()</script> \"a\" & `b` *c* [d](e) | {0}";

  @TempDir Path folder;
  private Shop shop;

  @BeforeEach
  void makeShop() throws IOException {
    shop = new Shop(folder);
  }

  private ReportFolder reports() {
    return new ReportFolder(
        folder.resolve("threadlint"), new Heading("1.0", "<shop>", "0123abc", "2027-01-01", ""));
  }

  private void write(Outcome... outcomes) throws IOException {
    reports().write(List.of(outcomes));
  }

  private String read(String name) throws IOException {
    return Files.readString(folder.resolve("threadlint").resolve(name));
  }

  /** The element at a path such as {@code runs/0/tool}. */
  private JsonElement json(String file, String path) throws IOException {
    JsonElement at = JsonParser.parseString(read(file));
    for (String step : path.split("/", -1)) {
      at =
          at.isJsonArray()
              ? at.getAsJsonArray().get(Integer.parseInt(step))
              : at.getAsJsonObject().get(step);
    }
    return at;
  }

  private JsonElement run(String path) throws IOException {
    return json("threadlint.sarif", "runs/0/" + path);
  }

  private NodeList checkstyle(String tag) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(folder.resolve("threadlint/checkstyle.xml").toFile())
        .getElementsByTagName(tag);
  }

  private void writeMarkupEverywhere() throws Exception {
    shop.write("a&b #1.java", MARKUP + "\n");
    Location at = shop.at("a&b #1.java", 1, 2);
    shop.suppressions =
        List.of(
            new Suppression(RuleId.UNBOUNDED_QUEUE, at, MARKUP, MARKUP + "\n\n# x", null, 1, 1, 1));
    shop.notices = List.of(MARKUP);
    write(shop.judge(shop.post(at, MARKUP + "\r\u0001", List.of(new Hop(MARKUP, null, 0)))));
  }

  @Test
  void sarifHasOneRunForAllModules() throws Exception {
    write(shop.judge(shop.post(6)), shop.judge(shop.warning()));
    assertThat(json("threadlint.sarif", "version").getAsString()).isEqualTo("2.1.0");
    assertThat(json("threadlint.sarif", "runs").getAsJsonArray()).hasSize(1);
    assertThat(run("results/0/level").getAsString()).isEqualTo("error");
    assertThat(run("results/1/level").getAsString()).isEqualTo("warning");
    assertThat(run("invocations/0/executionSuccessful").getAsBoolean()).isTrue();
  }

  @Test
  void sarifHasWhatGitHubRequires() throws Exception {
    write(shop.judge(shop.post(9)));
    assertThat(run("tool/driver/rules/0/id")).isEqualTo(run("results/0/ruleId"));
    assertThat(run("tool/driver/rules/0").getAsJsonObject().keySet())
        .containsAtLeast("shortDescription", "fullDescription", "help");
    assertThat(run("results/0/partialFingerprints").getAsJsonObject().keySet())
        .containsExactly("threadlint/v1");
    assertThat(run("results/0/locations/0/physicalLocation"))
        .isEqualTo(
            JsonParser.parseString(
                """
                {"artifactLocation": {"uri": "src/main/java/shop/Router.java"},
                 "region": {"startLine": 9, "startColumn": 22, "endLine": 9, "endColumn": 26}}
                """));
  }

  @Test
  void sarifGivesTheChainAsACodeFlow() throws Exception {
    write(shop.judge(shop.post(9)));
    String flow = "results/0/codeFlows/0/threadFlows/0/locations";
    assertThat(run(flow).getAsJsonArray()).hasSize(3);
    assertThat(run(flow + "/1/location/physicalLocation/artifactLocation/uri").getAsString())
        .isEqualTo(Shop.GATEWAY);
    assertThat(run(flow + "/1/location/physicalLocation/region/startLine").getAsInt()).isEqualTo(3);
    assertThat(run(flow + "/2/location/message/text").getAsString()).isEqualTo("HttpClient.send");
  }

  @Test
  void notesAreListedOnlyInTheHtmlPage() throws Exception {
    write(shop.judge(Shop.note(shop.post(9))));
    assertThat(read("threadlint.html")).contains("Only suspected: only &lt;main&gt; reaches it.");
    assertThat(run("results").getAsJsonArray()).isEmpty();
    for (String report : List.of("threadlint.md", "gl-code-quality.json", "checkstyle.xml")) {
      assertThat(read(report)).doesNotContain("Router.java");
    }
  }

  @Test
  void showNotesPutsThemInEveryReportWithTheirReason() throws Exception {
    write(shop.judge(Shop.note(shop.post(9))));
    shop.showNotes = true;
    write(shop.judge(Shop.note(shop.post(9))));
    assertThat(run("results/0/level").getAsString()).isEqualTo("note");
    assertThat(json("gl-code-quality.json", "0/severity").getAsString()).isEqualTo("info");
    assertThat(read("checkstyle.xml")).contains("severity=\"info\"");
    for (String report :
        List.of("threadlint.sarif", "threadlint.md", "gl-code-quality.json", "checkstyle.xml")) {
      assertThat(read(report)).contains("Only suspected: only ");
    }
  }

  @Test
  void regionIsOneEntryInEveryReport() throws Exception {
    write(shop.judge(shop.call(6, "a", Harm.DELAY), shop.call(7, "b", Harm.STALL)));
    assertThat(run("results").getAsJsonArray()).hasSize(1);
    String line = "/physicalLocation/region/startLine";
    assertThat(run("results/0/locations/0" + line).getAsInt()).isEqualTo(7);
    assertThat(run("results/0/relatedLocations/0" + line).getAsInt()).isEqualTo(5);
    assertThat(run("results/0/relatedLocations/1" + line).getAsInt()).isEqualTo(6);
    assertThat(checkstyle("error").getLength()).isEqualTo(1);
    assertThat(JsonParser.parseString(read("gl-code-quality.json")).getAsJsonArray()).hasSize(1);
    assertThat(read("threadlint.md")).containsMatch("b blocks<br>from line 5.*also line 6");
    assertThat(read("threadlint.html").split("<article", -1)).hasLength(2);
  }

  @Test
  void worstOfAllModulesComesFirst() throws Exception {
    write(shop.judge(shop.call(6, "a", Harm.DELAY)), shop.judge(shop.call(7, "b", Harm.STALL)));
    for (String report :
        List.of("threadlint.sarif", "threadlint.md", "threadlint.html", "gl-code-quality.json")) {
      assertThat(read(report)).containsMatch("(?s)b blocks.*a blocks");
    }
  }

  @Test
  void baselinedFindingsAreOnlyInTheHtmlPage() throws Exception {
    shop.accept(shop.post(9));
    write(shop.judge(shop.post(9)));
    assertThat(run("results").getAsJsonArray()).isEmpty();
    assertThat(run("tool/driver/rules").getAsJsonArray()).isNotEmpty();
    assertThat(read("gl-code-quality.json")).isEqualTo("[]\n");
    assertThat(checkstyle("error").getLength()).isEqualTo(0);
    assertThat(read("threadlint.html")).contains("data-standing=\"baselined\"");
  }

  @Test
  void gitLabEntryHasTheRequiredFields() throws Exception {
    Outcome outcome = shop.judge(shop.warning());
    write(outcome);
    assertThat(json("gl-code-quality.json", "0"))
        .isEqualTo(
            JsonParser.parseString(
                """
                {"check_name": "SwallowedInterrupt", "description": "A fault", "fingerprint": "%s", "severity": "minor",
                 "location": {"path": "src/main/java/shop/Router.java", "lines": {"begin": 7}}}
                """
                    .formatted(outcome.findings().get(0).fingerprint())));
  }

  @Test
  void checkstyleGroupsErrorsByFile() throws Exception {
    write(shop.judge(shop.post(6), shop.warning()));
    assertThat(checkstyle("file").getLength()).isEqualTo(1);
    Element second = (Element) checkstyle("error").item(1);
    assertThat(Stream.of("line", "column", "severity", "source").map(second::getAttribute).toList())
        .containsExactly("7", "7", "warning", "SwallowedInterrupt")
        .inOrder();
  }

  @Test
  void peopleGetCountsByRuleAndModule() throws Exception {
    write(shop.judge(shop.post(6), shop.post(9), shop.warning()));
    assertThat(read("threadlint.md")).contains("| BlockingInSynchronized | 2 | 0 |\n");
    assertThat(read("threadlint.md")).contains("| shop | 2 | 1 |\n");
    assertThat(read("threadlint.html")).contains(">shop</button><td>2<td>1\n");
  }

  @Test
  void htmlNamesProjectCommitAndDay() throws Exception {
    write(shop.judge());
    assertThat(read("threadlint.html"))
        .containsMatch("<h1>&lt;shop&gt; .*<code>0123abc</code> .*<time>2027-01-01</time>");
  }

  @Test
  void sarifHasTheFixWithTheFilesLineEnds() throws Exception {
    String text = Shop.ROUTER_TEXT.replace("\n", "\r\n");
    shop.write(Shop.ROUTER, text);
    Edit edit = new Edit(text.indexOf("audit"), text.indexOf("++;"), "{\n}");
    Finding fixable =
        new Finding(
            RuleId.UNLOCK_OUTSIDE_FINALLY,
            shop.at(Shop.ROUTER, 7, 7),
            "",
            "",
            "A fault",
            "",
            List.of(),
            List.of(),
            List.of(edit));
    write(shop.judge(fixable));
    assertThat(run("results/0/fixes/0/artifactChanges/0"))
        .isEqualTo(
            JsonParser.parseString(
                """
                {"artifactLocation": {"uri": "src/main/java/shop/Router.java"},
                 "replacements": [{
                   "deletedRegion": {"startLine": 7, "startColumn": 7, "endLine": 8, "endColumn": 12},
                   "insertedContent": {"text": "{\\r\\n}"}}]}
                """));
    shop.showNotes = true;
    write(shop.judge(Shop.note(fixable)));
    assertThat(run("results/0/fixes")).isNull();
  }

  @Test
  void htmlHasExcerptChainExplanationAndLedger() throws Exception {
    shop.suppressions =
        List.of(
            new Suppression(
                RuleId.UNBOUNDED_QUEUE,
                shop.at(Shop.ROUTER, 3, 1),
                "shop.Router",
                "One a shard",
                "2099-06-30",
                2,
                3,
                12));
    write(shop.judge(shop.post(9)));
    String html = read("threadlint.html");
    assertThat(html).contains("return gateway.<mark>post</mark>(order);");
    assertThat(html)
        .contains("Gateway.post (Gateway.java:3) <code>void post(Order o) { http.send(o); }");
    assertThat(html).contains(RulePage.of(RuleId.BLOCKING_IN_SYNCHRONIZED).html());
    assertThat(html).containsMatch("One a shard<td[^>]*>2099-06-30<td>2");
  }

  @Test
  void htmlLoadsNothing() throws Exception {
    write(shop.judge(shop.post(9)));
    assertThat(read("threadlint.html"))
        .doesNotContainMatch("src=|<link|url\\(|@import|href=\"[^#]");
  }

  @Test
  void usersTextStaysTextInHtml() throws Exception {
    writeMarkupEverywhere();
    assertThat(read("threadlint.html")).doesNotContain("<script>x");
    assertThat(read("threadlint.html")).contains("&lt;script&gt;x()");
  }

  @Test
  void usersTextStaysTextInMarkdown() throws Exception {
    writeMarkupEverywhere();
    Parser parser = Parser.builder().extensions(List.of(TablesExtension.create())).build();
    String html = HtmlRenderer.builder().build().render(parser.parse(read("threadlint.md")));
    assertThat(html).doesNotContainMatch("<(script|code|em|a|h1)\\b");
    assertThat(html).contains("No expiry: " + HtmlFinding.escape(MARKUP));
  }

  @Test
  void usersTextStaysTextInXmlAndJson() throws Exception {
    writeMarkupEverywhere();
    assertThat(((Element) checkstyle("error").item(0)).getAttribute("message")).startsWith(MARKUP);
    assertThat(((Element) checkstyle("file").item(0)).getAttribute("name"))
        .isEqualTo("a&b #1.java");
    assertThat(json("gl-code-quality.json", "0/description").getAsString()).startsWith(MARKUP);
    assertThat(run("results/0/message/text").getAsString()).contains("[d\\](e) | {{0}}");
    assertThat(run("results/0/locations/0/physicalLocation/artifactLocation/uri").getAsString())
        .isEqualTo("a%26b%20%231.java");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "threadlint.sarif",
        "threadlint.html",
        "threadlint.md",
        "gl-code-quality.json",
        "checkstyle.xml"
      })
  void failureReplacesTheOldReportAndNeverLooksClean(String report) throws Exception {
    write(shop.judge(shop.post(9)));
    write(Outcome.notAnalysed(Shop.PART, "the worker died"));
    assertThat(read(report)).contains("threadlint could not analyse shop: the worker died");
    assertThat(read(report)).doesNotContain("Router.java");
  }

  @Test
  void damagedOrMissingReportIsWrittenAgain() throws Exception {
    write(shop.judge(shop.post(9)));
    String html = read("threadlint.html");
    shop.write("threadlint/threadlint.html", html.replace("Router", "Ruoter"));
    write(shop.judge(shop.post(9)));
    assertThat(read("threadlint.html")).isEqualTo(html);
    Files.delete(folder.resolve("threadlint/threadlint.html"));
    write(shop.judge(shop.post(9)));
    assertThat(read("threadlint.html")).isEqualTo(html);
  }

  @Test
  void editThatOnlyShowsInAChainRenewsTheReports() throws Exception {
    write(shop.judge(shop.post(9)));
    shop.write(Shop.GATEWAY, "\n\nsendAgain();\n");
    write(shop.judge(shop.post(9)));
    assertThat(read("threadlint.html")).contains("sendAgain();");
  }

  @Test
  void clearingLeavesOtherFiles() throws Exception {
    write(shop.judge());
    Files.createDirectory(folder.resolve("threadlint/cache"));
    reports().clear();
    assertThat(folder.resolve("threadlint").toFile().list()).asList().containsExactly("cache");
  }
}
