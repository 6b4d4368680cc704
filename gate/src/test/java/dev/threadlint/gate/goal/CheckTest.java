package dev.threadlint.gate.goal;

import static com.google.common.truth.Truth.assertThat;

import dev.threadlint.checks.catalog.Harm;
import dev.threadlint.gate.goal.BuildReports.Checked;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Shop;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckTest {
  @TempDir Path folder;
  private FakeBuild build;
  private Shop shop;

  @BeforeEach
  void makeBuild() throws Exception {
    build = new FakeBuild(folder);
    shop = build.shop;
  }

  private void git(String arguments) throws Exception {
    List<String> command = new ArrayList<>(List.of("git", "-c", "commit.gpgSign=false"));
    command.addAll(List.of("-c", "user.name=test", "-c", "user.email=test@example.com"));
    command.addAll(List.of(arguments.split(" ", -1)));
    assertThat(new ProcessBuilder(command).directory(folder.toFile()).start().waitFor())
        .isEqualTo(0);
  }

  private void growBaselineOnABranch() throws Exception {
    shop.accept(shop.post(6));
    git("init --initial-branch=main");
    git("add --all");
    git("commit -m Start");
    shop.accept(shop.post(6), shop.post(9), shop.warning());
    build.finds(shop.post(6), shop.post(9), shop.warning());
  }

  @Test
  void staleEntryWarnsAndPasses() throws Exception {
    shop.accept(shop.post(6), shop.post(9));
    build.finds(shop.post(6));
    assertThat(build.check(Scope.MAIN, "").hasFaults()).isFalse();
    assertThat(build.console.text()).containsMatch("1 stale entry.*\n.*shop.Router#route");
  }

  @Test
  void entriesThatABranchAddsOrRaisesAreInTheLogAndTheSummary() throws Exception {
    growBaselineOnABranch();
    Outcome outcome = build.check(Scope.MAIN, "main");
    assertThat(build.console.text())
        .contains(
            """
            [WARNING] This branch adds to the baseline of shop:
              main | shop.Router#route(Order) | BlockingInSynchronized | Gateway.post | 2 (was 1)
              main | shop.Router#route(Order) | SwallowedInterrupt | catch | 1 (new)
            """);
    new BuildReports(build, folder, true, "1").writeModule(new Checked(folder, List.of(outcome)));
    assertThat(Files.readString(folder.resolve("threadlint/threadlint.md")))
        .containsMatch("### Added to the baseline by this branch\n\n- shop: .*2 \\(was 1\\)\n");
  }

  @Test
  void pullRequestOnCiListsThemWithoutSince() throws Exception {
    growBaselineOnABranch();
    build.environment = Map.of("GITHUB_BASE_REF", "main");
    assertThat(build.check(Scope.MAIN, "").problem()).isEmpty();
    git("update-ref refs/remotes/origin/main main");
    assertThat(build.check(Scope.MAIN, "").baselineGrowth()).hasSize(2);
  }

  @Test
  void callThatTheBranchMadeBlockLeadsItsRegionBeforeAWorseOldOne() throws Exception {
    git("init --initial-branch=main");
    git("add --all");
    git("commit -m Start");
    shop.write(
        Shop.GATEWAY, "package shop;\nclass Gateway {\n  void post(Order o) { save(o); }\n}\n");
    build.finds(shop.inRegion(shop.post(6), Harm.DELAY), shop.call(7, "audit", Harm.STALL));
    Outcome outcome = build.check(Scope.MAIN, "main");
    assertThat(outcome.hasFaults()).isTrue();
    assertThat(outcome.findings()).hasSize(1);
    assertThat(build.console.text()).containsMatch("(?s)ERROR. [^ ]*:.6,.*also line 7");
  }

  @Test
  void commitIsKnownOnceThereIsOne() throws Exception {
    assertThat(build.commit()).isEmpty();
    git("init --initial-branch=main");
    assertThat(build.commit()).isEmpty();
    git("commit --allow-empty -m Start");
    assertThat(Files.readString(folder.resolve(".git/refs/heads/main")).substring(0, 12))
        .isEqualTo(build.commit());
  }

  @Test
  void badSettingIsAFailureToAnalyse() {
    assertThat(new Check(build, build, Shop.PART).run("eror", "false", "").outcome().failure())
        .contains("threadlint.failOn is 'eror'");
    assertThat(new Check(build, build, Shop.PART).run("note", "yes", "").outcome().failure())
        .contains("threadlint.showNotes is 'yes'");
  }
}
