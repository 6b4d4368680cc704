package dev.threadlint.gate.goal;

import static com.google.common.truth.Truth.assertThat;

import dev.threadlint.gate.goal.BuildReports.Checked;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.LeftOut;
import dev.threadlint.gate.verdict.Shop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuildReportsTest {
  @TempDir Path folder;
  private FakeBuild build;
  private Shop shop;

  @BeforeEach
  void makeBuild() throws Exception {
    build = new FakeBuild(folder);
    shop = build.shop;
  }

  /** Runs a command that checks one scope of a module in a larger build. */
  private void command(Scope scope) throws IOException {
    BuildReports reports = new BuildReports(build, folder.resolve("merged"), false, "1");
    Checked module = new Checked(folder.resolve("target"), List.of(build.check(scope, "")));
    reports.writeModule(module);
    reports.finish(List.of(module));
  }

  private String read(String report) throws IOException {
    String own = Files.readString(folder.resolve("target/threadlint/" + report));
    assertThat(Files.readString(folder.resolve("merged/threadlint/" + report))).isEqualTo(own);
    return own;
  }

  private void checkMainThenTests() throws IOException {
    build.finds(shop.post(6));
    command(Scope.MAIN);
    build.finds(shop.warning());
    command(Scope.TEST);
  }

  @Test
  void separateCommandsKeepEachOthersFindings() throws Exception {
    checkMainThenTests();
    assertThat(read("threadlint.md")).contains("| shop | 1 | 0 |\n| shop (tests) | 0 | 1 |\n");
    build.finds();
    command(Scope.MAIN);
    assertThat(read("threadlint.md")).contains("| shop | 0 | 0 |\n| shop (tests) | 0 | 1 |\n");
  }

  @Test
  void findingsOfAFileThatWasEditedSinceGiveWayToANotice() throws Exception {
    checkMainThenTests();
    shop.write(Shop.ROUTER, Shop.ROUTER_TEXT + "\n");
    command(Scope.TEST);
    assertThat(read("threadlint.md")).doesNotContain("HTTP call");
    assertThat(read("threadlint.md")).contains("edited since they were checked: " + Shop.ROUTER);
  }

  @ParameterizedTest
  @ValueSource(strings = {"x", "1\n{}", "1\n{\"outcome\": [", "1\nnull"})
  void damagedOutcomeIsPassedOver(String text) throws Exception {
    checkMainThenTests();
    shop.write("target/threadlint/main.outcome", text);
    command(Scope.TEST);
    assertThat(read("threadlint.md")).contains("0 errors, 1 warning");
  }

  @Test
  void totalsNameWhatWasNotAnalysed() throws Exception {
    BuildReports reports = new BuildReports(build, folder, false, "1");
    reports.finish(List.of(reports.cutOff(folder, Shop.PART)));
    assertThat(build.console.text()).contains("New: 0 errors, 0 warnings. Not analysed: shop.\n");
  }

  @Test
  void filesThatAreLeftOutAreListed() throws Exception {
    build.leftOut =
        List.of(new LeftOut(folder.resolve(Shop.GATEWAY).toString(), LeftOut.Reason.EXCLUDED));
    command(Scope.MAIN);
    assertThat(read("left-out.txt")).isEqualTo(Shop.GATEWAY + ": excluded\n");
    assertThat(read("threadlint.html")).contains("<li>" + Shop.GATEWAY + ": excluded");
    assertThat(build.console.text()).contains("left-out.txt");
  }
}
