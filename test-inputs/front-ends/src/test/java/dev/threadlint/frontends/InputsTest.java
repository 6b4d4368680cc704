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
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Whatever can change the verdict runs the check again, and nothing else does. */
class InputsTest extends GradleTest {
  @Test
  @Tag(OLDEST)
  void bodyOfACalleeInAnotherProject() throws Exception {
    checkout.twoProjects().passes(":shop:check");
    Run run = checkout.edit(GATEWAY_PATH, IDLE, SLEEP).fails(":shop:check");
    assertThat(run.task(":shop:compileJava")).isEqualTo("UP-TO-DATE");
    assertThat(checkout.findings()).containsExactly(BLOCKED_ROUTER);
  }

  @Test
  void bodyOfACalleeThatIsNotOnTheCompileClassPath() throws Exception {
    checkout.twoProjects().append("settings.gradle", "include 'wire'");
    String wire = "wire/src/main/java/wire/Wire.java";
    checkout.write("wire/build.gradle", "plugins { id 'java-library' }");
    checkout.write(wire, Sources.GATEWAY.replace("gateway", "wire").replace("Gateway", "Wire"));
    checkout.append("gateway/build.gradle", "dependencies { implementation project(':wire') }");
    checkout.edit(GATEWAY_PATH, IDLE, "new wire.Wire().post()").passes(":shop:check");
    checkout.edit(wire, IDLE, SLEEP).fails(":shop:check");
    assertThat(checkout.sarif("build/threadlint").toString()).contains(wire);
  }

  @Test
  @Tag(OLDEST)
  void copyInAnotherFolderTakesTheOutcomeFromTheBuildCache() throws Exception {
    Checkout copy = new Checkout(scratch.resolve("elsewhere"));
    for (Checkout each : List.of(checkout, copy)) {
      each.twoProjects().edit(GATEWAY_PATH, IDLE, SLEEP).write("acme.model", "# None yet\n");
      each.append("build.gradle", "threadlint { failOn = 'never'; models = [file('acme.model')] }");
    }
    checkout.passes("check");
    assertThat(copy.passes("check").task(":shop:threadlintMain")).isEqualTo("FROM-CACHE");
    for (String reports : List.of("build/threadlint", "shop/build/threadlint")) {
      assertThat(copy.findings(reports)).containsExactly(BLOCKED_ROUTER);
      assertThat(copy.sarif(reports)).isEqualTo(checkout.sarif(reports));
    }
    copy.fails("check", "-Pthreadlint.failOn=error");
  }

  @Test
  void dayAfterASuppressionsLast() throws Exception {
    // The two zones are 26 hours apart, so the second is always on a later day.
    String lastDay = LocalDate.now(ZoneOffset.ofHours(-12)).toString();
    checkout.single(
        """
        dependencies { compileOnly 'dev.threadlint:threadlint-annotations:%s' }
        def zone = file('zone.txt')
        def travel = tasks.register('travel') { doLast { TimeZone.default = TimeZone.getTimeZone(zone.text) } }
        compileJava.dependsOn travel
        """
            .formatted(Checkout.VERSION));
    checkout.write(INBOX_PATH, queue("Inbox"));
    checkout.edit(
        INBOX_PATH,
        "class Inbox",
        """
        @dev.threadlint.annotations.SuppressThreadlint(
            value = "UnboundedQueue", reason = "The importer goes with release 4.", until = "%s")
        class Inbox"""
            .formatted(lastDay));
    checkout.write("zone.txt", "GMT-12").passes("check");
    assertThat(checkout.passes("check").task(":threadlintMain")).isEqualTo("UP-TO-DATE");
    Run later = checkout.write("zone.txt", "GMT+14").fails("check");
    assertThat(later.log()).contains("Reusing configuration cache");
    assertThat(later.log()).contains("expired on " + lastDay);

    checkout.write(INBOX_PATH, "package shop;\nclass Inbox {}").passes("check");
    Run undated = checkout.write("zone.txt", "GMT-12").passes("check");
    assertThat(undated.task(":threadlintMain")).isEqualTo("UP-TO-DATE");
  }

  @Test
  void refThatSinceNames() throws Exception {
    checkout.twoProjects().append("build.gradle", "threadlint { since = 'base' }").commit();
    checkout.git("branch before");
    checkout.edit(GATEWAY_PATH, IDLE, SLEEP).commit();
    checkout.git("branch base");
    assertThat(checkout.passes("check").log()).contains("(in unchanged code)");
    checkout.git("branch --force base before");
    assertThat(checkout.fails("check").log()).contains("error: " + ROUTER_PATH);
  }

  @Test
  void baseline() throws Exception {
    checkout.single("").write(INBOX_PATH, queue("Inbox")).commit();
    checkout.git("update-ref refs/remotes/origin/main main");
    checkout.passes("check", "threadlintBaseline");
    checkout.environment.put("GITHUB_BASE_REF", "main");
    assertThat(checkout.passes("check").log()).contains("This branch adds to the baseline");
    checkout.environment.clear();
    assertThat(checkout.passes("check").task(":threadlintMain")).isEqualTo("FROM-CACHE");
    Files.delete(checkout.folder.resolve("threadlint-baseline.txt"));
    checkout.fails("check");
  }

  @Test
  void modelFile() throws Exception {
    checkout.twoProjects().passes("check");
    checkout.append("build.gradle", "threadlint { models = ['acme.model'] }");
    assertThat(checkout.fails("check").log()).contains("The model file acme.model is neither in");
    checkout.write("acme.model", "# None yet\n").passes("check");
    checkout.write("acme.model", "[http-call]\ngateway.Gateway#post\n").fails("check");
    assertThat(checkout.findings()).containsExactly(BLOCKED_ROUTER);
  }

  @Test
  void editThatWasNotCompiled() throws Exception {
    checkout.single("").write(INBOX_PATH, queue("Inbox").replace("<>()", "<>(8)")).passes("check");
    checkout.edit(INBOX_PATH, "<>(8)", "<>()").fails("threadlintMain", "-x", "compileJava");
    assertThat(checkout.findings()).containsExactly("UnboundedQueue Inbox.java");
  }
}
