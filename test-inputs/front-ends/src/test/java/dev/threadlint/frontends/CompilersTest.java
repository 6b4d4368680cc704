package dev.threadlint.frontends;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.frontends.Sources.INBOX_PATH;
import static dev.threadlint.frontends.Sources.queue;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** The ways in which a project has its sources compiled. */
class CompilersTest extends GradleTest {
  private static final String INBOX = "UnboundedQueue Inbox.java";

  @Test
  @Tag(OLDEST)
  void furtherSourceSetsHaveTasksAndShareTheBaseline() throws Exception {
    checkout.single(
        "sourceSets { integrationTest; audit }\ncheck.dependsOn threadlintIntegrationTest");
    checkout.write(INBOX_PATH, queue("Inbox"));
    checkout.write("src/test/java/shop/Recorder.java", queue("Recorder"));
    checkout.write("src/integrationTest/java/shop/Fixture.java", queue("Fixture"));
    Run run = checkout.fails("check", "-x", "test", "--continue");
    assertThat(run.log()).contains("threadlint found faults in store (integrationTest)");
    assertThat(run.task(":threadlintTest")).isEqualTo("ABSENT");
    assertThat(checkout.findings()).containsExactly(INBOX, "UnboundedQueue Fixture.java");

    checkout.passes("threadlintBaseline");
    assertThat(checkout.read("threadlint-baseline.txt")).contains("test | shop.Fixture#open()");
    assertThat(checkout.fails("threadlintTest").log()).doesNotContain("stale");
    // The reports keep what the other source sets' last checks found.
    assertThat(checkout.findings())
        .containsExactly(INBOX, "UnboundedQueue Fixture.java", "UnboundedQueue Recorder.java");

    checkout.append("build.gradle", "\nthreadlint { tests = true }");
    Run all = checkout.passes("threadlintBaseline", "check", "-x", "test");
    assertThat(all.log()).contains("accepts 3 findings (1 added, 0 dropped)");
    assertThat(all.log()).doesNotContain("stale");
    assertThat(all.task(":threadlintTest")).isEqualTo("RAN");
  }

  @Test
  @Tag(OLDEST)
  void sourcesAreThoseThatJavacGetsLessGeneratedOnes() throws Exception {
    checkout.single(
        """
        def generate = tasks.register('generate', Copy) { from 'templates'; into layout.buildDirectory.dir('made') }
        sourceSets.main.java { srcDir generate; exclude '**/Draft.java' }
        compileJava { source 'extra'; options.encoding = 'ISO-8859-1'; options.release = 11; options.debug = false }
        """);
    checkout.write("templates/shop/Client.java", queue("Client"));
    checkout.write("extra/shop/Outbox.java", queue("Outbox"));
    checkout.write("src/main/java/shop/Draft.java", "not Java yet");
    checkout.write(INBOX_PATH, queue("Inbox"));
    assertThat(checkout.fails("check").log()).contains("1 generated or excluded");
    assertThat(checkout.findings()).containsExactly(INBOX, "UnboundedQueue Outbox.java");
  }

  @Test
  @Tag(OLDEST)
  void lombok() throws Exception {
    checkout.single(
        """
        dependencies {
          compileOnly 'org.projectlombok:lombok:%1$s'
          annotationProcessor 'org.projectlombok:lombok:%1$s'
        }
        """
            .formatted(System.getProperty("lombok.version")));
    String mailer = "src/main/java/shop/Mailer.java";
    checkout.write(
        mailer,
        """
        package shop;

        @lombok.Getter
        class Mailer {
          private final java.util.concurrent.locks.Lock lock = new java.util.concurrent.locks.ReentrantLock();

          @lombok.Synchronized
          @lombok.SneakyThrows
          void pause() {
            Thread.sleep(100);
          }

          void send(Runnable work) {
            getLock().toString();
            lock.lock();
            work.run();
            lock.unlock();
          }
        }
        """);
    checkout.fails("check");
    assertThat(checkout.findings())
        .containsExactly("BlockingInSynchronized Mailer.java", "UnlockOutsideFinally Mailer.java");
    // The fixed file is proven by compiling it, which needs Lombok.
    assertThat(checkout.passes("threadlintFix").log()).contains("threadlint fixed 1 finding");
  }

  @Test
  @EnabledIfEnvironmentVariable(named = "JDK25_HOME", matches = ".+")
  void toolchainIsNewerThanGradlesOwnJdk() throws Exception {
    checkout.single("java.toolchain.languageVersion = JavaLanguageVersion.of(25)");
    checkout.write("gradle.properties", "org.gradle.java.installations.fromEnv=JDK25_HOME");
    checkout.write(
        INBOX_PATH, queue("Inbox").replace("return", "var _ = Thread.ofVirtual();\n    return"));
    checkout.fails("check");
    assertThat(checkout.findings()).containsExactly(INBOX);
  }

  @Test
  void kotlinIsFollowedAndCounted() throws Exception {
    checkout.single("");
    checkout.edit("build.gradle", "id 'java'", "id 'org.jetbrains.kotlin.jvm' version '2.3.10'");
    checkout.write("gradle.properties", "kotlin.compiler.execution.strategy=in-process");
    checkout.write("src/main/java/shop/Router.java", Sources.ROUTER);
    checkout.write(
        "src/main/kotlin/Gateway.kt",
        "package gateway\nclass Gateway { fun post() { Thread.sleep(100) } }");
    assertThat(checkout.fails("check").log()).contains("1 source of other languages not analysed");
    assertThat(checkout.findings()).containsExactly(Sources.BLOCKED_ROUTER);
  }

  @Test
  void javaThatGroovysCompilerTakesIsAnalysed() throws Exception {
    checkout.single("apply plugin: 'groovy'\ndependencies { implementation localGroovy() }");
    checkout.write("src/main/groovy/shop/Prices.groovy", "package shop\nclass Prices {}");
    checkout.write("src/main/groovy/shop/Inbox.java", queue("Inbox")).fails("check");
    assertThat(checkout.findings()).containsExactly(INBOX);
  }
}
