package dev.threadlint.frontends;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.frontends.Sources.GATEWAY_PATH;
import static dev.threadlint.frontends.Sources.IDLE;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** The tasks for a move to virtual threads. */
class VirtualThreadsTest extends GradleTest {
  @Test
  @Tag(OLDEST)
  void auditNamesTheJarAndTheDependencyThatBringsIt() throws Exception {
    checkout.twoProjects();
    checkout.append(
        "gateway/build.gradle", "dependencies { runtimeOnly 'org.postgresql:postgresql:42.5.4' }");
    checkout.edit(
        GATEWAY_PATH,
        IDLE,
        """
        try (var connection = java.sql.DriverManager.getConnection("jdbc:postgresql:shop")) {
          connection.createStatement().executeQuery("select 1");
        } catch (java.sql.SQLException e) {
          throw new IllegalStateException(e);
        }""");
    Run run = checkout.passes("threadlintAudit");
    assertThat(run.log()).contains("org.postgresql:postgresql:42.5.4");
    assertThat(run.log()).contains("store:gateway:unspecified");
    for (String project : List.of("", "gateway/", "shop/")) {
      assertThat(checkout.read(project + "build/threadlint/audit/threadlint.sarif"))
          .contains("QueryExecutorImpl");
    }
    assertThat(checkout.passes("threadlintAudit").log()).contains("Reusing configuration cache");
    checkout.fails(":gateway:threadlintAudit", "-Pthreadlint.failOn=error");
  }

  @Test
  @Tag(OLDEST)
  @EnabledIfEnvironmentVariable(named = "JDK25_HOME", matches = ".+")
  void recordingIsJudgedOnceWithTheSourcesOfEveryProject() throws Exception {
    checkout.twoProjects();
    checkout.write(
        "gateway/src/main/java/gateway/Prices.java",
        """
        package gateway;

        public class Prices {
          static {
            try {
              Thread.sleep(100);
            } catch (InterruptedException e) {
              throw new IllegalStateException(e);
            }
          }
        }
        """);
    checkout.write(
        "Load.java",
        "void main() throws Exception { Thread.startVirtualThread(() -> new gateway.Prices()).join(); }");
    assertThat(checkout.fails("threadlintRecording").log()).contains("Name the .jfr file");
    List<String> loadTest =
        List.of(
            System.getenv("JDK25_HOME") + "/bin/java",
            "-XX:StartFlightRecording:filename=load.jfr",
            "--class-path=gateway/build/classes/java/main",
            "Load.java");
    Run.of(loadTest, checkout.folder, Map.of()).endedWith(0);

    Run run = checkout.fails("threadlintRecording", "--file=load.jfr", "--continue");
    assertThat(run.log().split("error: gateway/src/main/java/gateway/Prices.java:\\[6,", -1))
        .hasLength(2);
    assertThat(checkout.findings("build/threadlint/recording"))
        .containsExactly("PinnedVirtualThread Prices.java");
    checkout.append("shop/build.gradle", "threadlint { recording = 'load.jfr'; maxPinned = 1 }");
    assertThat(checkout.passes("threadlintRecording").log()).contains("threadlint read load.jfr");
    checkout.fails("threadlintRecording", "-Pthreadlint.maxPinned=0");
  }

  @Test
  @EnabledIfEnvironmentVariable(named = "JDK25_HOME", matches = ".+")
  void springsConfigurationSaysThatPinningApplies() throws Exception {
    checkout.single(
        "java.toolchain.languageVersion = JavaLanguageVersion.of(25)\ncompileJava.options.release = 21");
    checkout.write("gradle.properties", "org.gradle.java.installations.fromEnv=JDK25_HOME");
    checkout.write("src/main/java/gateway/Gateway.java", Sources.GATEWAY);
    assertThat(checkout.passes("check").log()).doesNotContain("warning: ");
    checkout.write(
        "src/main/resources/application.properties", "spring.threads.virtual.enabled=true");
    assertThat(checkout.passes("check").log()).containsMatch("warning: .*pinning");
    assertThat(checkout.passes("check", "-Pthreadlint.pinning=false").log())
        .doesNotContain("warning: ");
  }
}
