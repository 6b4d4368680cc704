package dev.threadlint.frontends;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.frontends.Sources.BLOCKED_ROUTER;
import static dev.threadlint.frontends.Sources.GATEWAY_PATH;
import static dev.threadlint.frontends.Sources.IDLE;
import static dev.threadlint.frontends.Sources.INBOX_PATH;
import static dev.threadlint.frontends.Sources.ROUTER_PATH;
import static dev.threadlint.frontends.Sources.SLEEP;
import static dev.threadlint.frontends.Sources.queue;

import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Builds of several projects. */
class ManyProjectsTest extends GradleTest {
  private static final String OUTBOX = "gateway/src/main/java/shop/Outbox.java";

  @Test
  @Tag(OLDEST)
  void newUserGoesFromFirstFailureThroughBaselineToGreen() throws Exception {
    checkout.twoProjects().edit(GATEWAY_PATH, IDLE, SLEEP).write(OUTBOX, queue("Outbox"));

    Run first = checkout.fails("check", "--continue");
    assertThat(first.log()).contains("error: " + ROUTER_PATH + ":[9,");
    assertThat(first.log()).contains("gradle threadlintExplain --rule=BlockingInSynchronized");
    assertThat(first.log()).contains("threadlint found faults in gateway: 1 error");
    assertThat(first.log()).contains("threadlint found faults in shop: 1 error");
    assertThat(first.log()).contains("threadlint, whole build. New: 2 errors");
    assertThat(first.log()).doesNotContain("mvn ");
    assertThat(checkout.findings()).containsExactly(BLOCKED_ROUTER, "UnboundedQueue Outbox.java");
    assertThat(checkout.findings("shop/build/threadlint")).containsExactly(BLOCKED_ROUTER);

    Run again = checkout.fails("check", "--continue");
    assertThat(again.log()).contains("Reusing configuration cache");
    assertThat(again.task(":shop:threadlintMain")).isEqualTo("FAILED");
    assertThat(again.log()).contains(ROUTER_PATH + ":[9,");

    checkout.passes("threadlintBaseline");
    assertThat(checkout.read("shop/threadlint-baseline.txt"))
        .contains("main | shop.Router#route() | BlockingInSynchronized | Gateway.post | 1");
    assertThat(checkout.passes("check", "--continue").log()).contains("2 in the baseline");

    Run unchanged = checkout.passes("check", "--continue");
    assertThat(unchanged.task(":shop:threadlintMain")).isEqualTo("UP-TO-DATE");
    assertThat(unchanged.log()).contains("2 in the baseline");

    checkout.edit(GATEWAY_PATH, SLEEP, IDLE);
    assertThat(checkout.passes("check", "--continue").log())
        .contains("Drop what is fixed with: gradle threadlintBaseline --prune");
    checkout.write("shop/" + INBOX_PATH, queue("Inbox")).passes("threadlintBaseline", "--prune");
    assertThat(checkout.has("shop/threadlint-baseline.txt")).isFalse();
    checkout.fails("check", "--continue");
    assertThat(checkout.findings()).containsExactly("UnboundedQueue Inbox.java");
  }

  @Test
  void projectThatTheBuildDidNotReachIsNamedInTheReports() throws Exception {
    checkout.twoProjects().passes("check");
    checkout.write(OUTBOX, queue("Outbox"));
    checkout.append("shop/build.gradle", "threadlintMain.mustRunAfter ':gateway:threadlintMain'");
    checkout.fails("check");
    assertThat(checkout.sarif("build/threadlint").get("invocations").toString())
        .contains("could not analyse shop: the build did not get that far");
    assertThat(checkout.has("shop/build/threadlint/threadlint.sarif")).isFalse();
  }

  @Test
  @Tag(OLDEST)
  void failAtEndChecksEveryProjectAndPublishesNothing() throws Exception {
    checkout.twoProjects().edit(GATEWAY_PATH, IDLE, SLEEP).write(OUTBOX, queue("Outbox"));
    checkout.append("build.gradle", "threadlint { failAtEnd = true }");
    checkout.append(
        "shop/build.gradle",
        """
        apply plugin: 'maven-publish'
        group = 'com.example'
        publishing {
          publications { jar(MavenPublication) { artifact tasks.jar } }
          repositories { maven { url = file('published') } }
        }
        """);
    // Publishing works with the configuration cache only since Gradle 7.6.
    Run run = checkout.fails("check", "publish", "--no-configuration-cache");
    assertThat(run.log()).contains("threadlint found faults in gateway");
    assertThat(run.log()).contains("threadlint found faults in shop");
    assertThat(checkout.has("shop/published")).isFalse();
    assertThat(run.log()).containsMatch("threadlintVerdict FAILED");
    assertThat(checkout.fails("check").log()).contains(ROUTER_PATH + ":[9,");
    checkout.fails("check", "publish", "--no-configuration-cache", "-x", "threadlintVerdict");
    assertThat(checkout.has("shop/published")).isFalse();
    checkout.passes("threadlintBaseline", "check", "publish", "--no-configuration-cache");
    assertThat(checkout.has("shop/published")).isTrue();
  }

  @Test
  @Tag(OLDEST)
  void projectsThatEachLoadThePluginShareTheirReports() throws Exception {
    checkout.twoProjects().edit(GATEWAY_PATH, IDLE, SLEEP).write(OUTBOX, queue("Outbox"));
    checkout.write("build.gradle", "");
    for (String script : List.of("gateway/build.gradle", "shop/build.gradle")) {
      checkout.edit(script, "plugins { ", "plugins { " + Checkout.PLUGIN + "; ");
    }
    // Another class path means another class loader. This Gson cannot read records.
    checkout.edit(
        "shop/build.gradle",
        "plugins { ",
        """
        buildscript {
          repositories { mavenCentral() }
          dependencies { classpath('com.google.code.gson:gson') { version { strictly '2.8.9' } } }
        }
        plugins {\s""");
    checkout.commit();
    checkout.fails("check", "--continue");
    assertThat(checkout.findings()).containsExactly(BLOCKED_ROUTER, "UnboundedQueue Outbox.java");
    assertThat(checkout.passes("check", "-Pthreadlint.since=main").log())
        .contains("whole build. New: 0 errors, 0 warnings. Accepted: 2 in unchanged code");
  }

  @Test
  void rootProjectWithSourcesStaysUpToDateBesideTheMergedReports() throws Exception {
    checkout.twoProjects().edit(GATEWAY_PATH, IDLE, SLEEP).write(INBOX_PATH, queue("Inbox"));
    checkout.append("build.gradle", "apply plugin: 'java'\nthreadlint { failOn = 'never' }");
    checkout.passes("check");
    assertThat(checkout.passes("check").task(":threadlintMain")).isEqualTo("UP-TO-DATE");
    assertThat(checkout.findings()).containsExactly(BLOCKED_ROUTER, "UnboundedQueue Inbox.java");
  }

  @Test
  void includedBuildGetsItsReportsFromTheCache() throws Exception {
    checkout.settings().append("settings.gradle", "includeBuild 'library'");
    Checkout library = new Checkout(checkout.folder.resolve("library"));
    library.single("threadlint { failOn = 'never' }").write(INBOX_PATH, queue("Inbox"));
    library.edit("settings.gradle", "'store'", "'library'");
    checkout.passes(":library:check");
    Files.delete(library.folder.resolve("build/threadlint/threadlint.sarif"));
    assertThat(checkout.passes(":library:check").task(":library:threadlintMain"))
        .isEqualTo("UP-TO-DATE");
    assertThat(library.findings()).containsExactly("UnboundedQueue Inbox.java");
  }

  @Test
  void gitHubGetsAnnotationsAndOneSummary() throws Exception {
    checkout.twoProjects().edit(GATEWAY_PATH, IDLE, SLEEP);
    checkout.environment.put("GITHUB_ACTIONS", "true");
    checkout.environment.put("GITHUB_STEP_SUMMARY", checkout.folder + "/summary.md");
    assertThat(checkout.fails("check", "--continue").log())
        .contains("\n::error file=" + ROUTER_PATH + ",line=9,");
    assertThat(checkout.read("summary.md").split("## threadlint: Found faults", -1)).hasLength(2);
  }
}
