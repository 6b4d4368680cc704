package dev.threadlint.frontends;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.frontends.Sources.GATEWAY_PATH;
import static dev.threadlint.frontends.Sources.IDLE;
import static dev.threadlint.frontends.Sources.INBOX_PATH;
import static dev.threadlint.frontends.Sources.SLEEP;
import static dev.threadlint.frontends.Sources.queue;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The settings, and the tasks beside the check. */
class SettingsTest extends GradleTest {
  @Test
  void kotlinDslHasEverySetting() throws Exception {
    checkout.settings().write(INBOX_PATH, queue("Inbox")).write("acme.model", "# None yet\n");
    checkout.write("src/main/java/shop/Legacy.java", queue("Legacy"));
    checkout.write(
        "build.gradle.kts",
        """
        plugins {
          java
          id("dev.threadlint") version "%s"
        }
        threadlint {
          preset = "strict"
          rules = mapOf("UnboundedQueue" to "warning")
          excludes.add("**/Legacy.java")
          models = listOf("acme.model")
          failOn = "warning"
          showNotes = true
          since = ""
          pinning = true
          aspectj = true
          concurrentQueues = true
          thorough = true
          workerJvmArgs = "-Xmx256m"
          failAtEnd = false
          tests = true
          skip = false
        }
        tasks.threadlintMain { description = "Has an accessor" }
        """
            .formatted(Checkout.VERSION));
    assertThat(checkout.fails("check").log()).contains("in store: 0 errors, 1 warning");
    assertThat(checkout.findings()).containsExactly("UnboundedQueue Inbox.java");
  }

  @Test
  @Tag(OLDEST)
  void subprojectAddsToItsParentsSettingsAndPropertiesWin() throws Exception {
    checkout.twoProjects().edit(GATEWAY_PATH, IDLE, SLEEP);
    checkout.write("shop/" + INBOX_PATH, queue("Inbox"));
    checkout.append("build.gradle", "threadlint { excludes = ['shop/src/**/Router.java'] }");
    checkout.append(
        "shop/build.gradle",
        "threadlint { excludes.add 'Other'; rules = [UnboundedQueue: 'off'] }");
    checkout.passes("check");
    checkout.fails("check", "-Pthreadlint.rules=UnboundedQueue=error");
    assertThat(checkout.findings()).containsExactly("UnboundedQueue Inbox.java");
    checkout.fails("check", "-Dthreadlint.excludes=a,b");
    assertThat(checkout.findings()).containsExactly(Sources.BLOCKED_ROUTER);
    Run skipped = checkout.passes("check", "-Dthreadlint.excludes=a", "-Pthreadlint.skip");
    assertThat(skipped.task(":shop:threadlintMain")).isEqualTo("SKIPPED");
  }

  @Test
  void wrongSettingFailsWhateverFailOnSays() throws Exception {
    checkout.single("threadlint { failOn = 'never'; rules = [UnboundedQueues: 'off'] }");
    checkout.write(INBOX_PATH, queue("Inbox"));
    assertThat(checkout.fails("check").log()).contains("Did you mean UnboundedQueue?");
    assertThat(checkout.fails("check", "-Pthreadlint.pinning=yes").log())
        .contains("threadlint.pinning is 'yes', but must be one of: true, false.");
  }

  @Test
  @Tag(OLDEST)
  void fixShowsADiffAndThenMends() throws Exception {
    String source =
        """
        package shop;

        class Inbox {
          private final java.util.concurrent.locks.Lock lock = new java.util.concurrent.locks.ReentrantLock();

          void reserve(Runnable work) {
            lock.lock();
            work.run();
            lock.unlock();
          }
        }
        """;
    checkout.single("").write(INBOX_PATH, source);
    assertThat(checkout.fails("check").log()).contains("gradle threadlintFix can mend 1 finding");
    assertThat(checkout.passes("threadlintFix", "--diff").log()).contains("\n+    } finally {");
    assertThat(checkout.read(INBOX_PATH)).isEqualTo(source);
    checkout.passes("threadlintFix", "check");
    assertThat(checkout.read(INBOX_PATH)).contains("} finally {");
  }

  @Test
  @Tag(OLDEST)
  void explainPrintsOnce() throws Exception {
    checkout.twoProjects();
    String page = checkout.passes("-q", "threadlintExplain", "--rule=unboundedqueue").log();
    assertThat(page.split("(?m)^(# )?UnboundedQueue\\b", -1)).hasLength(2);
    assertThat(checkout.passes("threadlintExplain").log())
        .contains("gradle threadlintExplain --rule=Name");
    assertThat(checkout.fails("threadlintExplain", "-Pthreadlint.rule=UnboundQueue").log())
        .contains("Did you mean UnboundedQueue?");
  }

  @Test
  void projectWithNoMainSourceSetIsNotPassedInSilence() throws Exception {
    checkout.single("").edit("build.gradle", "'java'", "'java-base'");
    assertThat(checkout.write(INBOX_PATH, queue("Inbox")).passes("check").log())
        .contains("threadlint checks nothing in root project 'store'");
  }

  @Test
  @Tag(OLDEST)
  void buildThatDoesNotCheckMakesNoTask() throws Exception {
    checkout.single(
        "tasks.configureEach { if (it.name.startsWith('threadlint')) println 'Made ' + it.name }");
    assertThat(checkout.write(INBOX_PATH, queue("Inbox")).passes("jar").log())
        .doesNotContain("Made threadlint");
  }
}
