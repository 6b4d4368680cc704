package dev.threadlint.frontends;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.frontends.Sources.BLOCKED_ROUTER;
import static dev.threadlint.frontends.Sources.GATEWAY_PATH;
import static dev.threadlint.frontends.Sources.IDLE;
import static dev.threadlint.frontends.Sources.SLEEP;
import static dev.threadlint.frontends.Sources.queue;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** One project of two modules, through Maven, Gradle and the command line. */
class SameFindingsTest extends GradleTest {
  private static final List<String> MODULES = List.of("gateway", "shop");

  @Test
  void frontEndsGiveTheSameSarifAndReadEachOthersBaselines() throws Exception {
    write();
    maven("compile", "-Dthreadlint.failAtEnd").endedWith(1);
    checkout.fails("check", "--continue");
    assertThat(checkout.findings())
        .containsAtLeast(
            BLOCKED_ROUTER, "UnboundedQueue Outbox.java", "UnlockOutsideFinally Checkout.java");
    assertThat(checkout.sarif("build/threadlint")).isEqualTo(checkout.sarif("target/threadlint"));
    for (String module : MODULES) {
      commandLine("check", module).endedWith(1);
      JsonObject ofMaven = checkout.sarif(module + "/target/threadlint");
      assertThat(checkout.sarif(module + "/build/threadlint")).isEqualTo(ofMaven);
      assertThat(checkout.sarif(module + "/target/reports")).isEqualTo(ofMaven);
    }

    checkout.passes("threadlintBaseline");
    String baseline = checkout.read("shop/threadlint-baseline.txt");
    commandLine("check", "shop").endedWith(0);
    maven("compile").endedWith(0);
    Files.delete(checkout.folder.resolve("shop/threadlint-baseline.txt"));
    maven("compile", "threadlint:baseline").endedWith(0);
    assertThat(checkout.read("shop/threadlint-baseline.txt")).isEqualTo(baseline);
  }

  private void write() throws Exception {
    checkout.twoProjects().edit(GATEWAY_PATH, IDLE, SLEEP);
    checkout.append("build.gradle", "allprojects { group = 'com.example' }");
    checkout.write("gateway/src/main/java/shop/Outbox.java", queue("Outbox"));
    checkout.write(
        "shop/src/main/java/shop/Checkout.java",
        Files.readString(Path.of("../it/fix/src/main/java/shop/Checkout.java")));
    String parent =
        "<groupId>com.example</groupId><artifactId>store</artifactId><version>1</version>";
    checkout.write(
        "pom.xml",
        """
        <project><modelVersion>4.0.0</modelVersion>%s<packaging>pom</packaging>
          <modules><module>gateway</module><module>shop</module></modules>
          <properties><maven.compiler.release>17</maven.compiler.release></properties>
          <build><plugins>
            <plugin><artifactId>maven-resources-plugin</artifactId><version>3.3.1</version></plugin>
            <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.14.0</version></plugin>
            <plugin>
              <groupId>dev.threadlint</groupId><artifactId>threadlint-maven-plugin</artifactId><version>%s</version>
              <executions><execution><goals><goal>check</goal></goals></execution></executions>
            </plugin>
          </plugins></build>
        </project>
        """
            .formatted(parent, Checkout.VERSION));
    String module =
        "<project><modelVersion>4.0.0</modelVersion><parent>%s</parent><artifactId>%s</artifactId>"
            + "<dependencies>%s</dependencies></project>";
    String gateway = "<dependency>" + parent.replace("store", "gateway") + "</dependency>";
    checkout.write("gateway/pom.xml", module.formatted(parent, "gateway", ""));
    checkout.write("shop/pom.xml", module.formatted(parent, "shop", gateway));
    checkout.commit();
  }

  private Run maven(String... arguments) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(System.getProperty("maven.home") + "/bin/mvn");
    command.addAll(List.of("-B", "-Dmaven.repo.local=" + Checkout.LOCAL_REPOSITORY));
    command.addAll(List.of(arguments));
    return Run.of(command, checkout.folder, Map.of());
  }

  /** The gateway's sources are there for the links of call chains. */
  private Run commandLine(String goal, String module) throws Exception {
    return Run.of(
        List.of(
            System.getProperty("java.home") + "/bin/java",
            "-jar",
            Path.of("../../cli/target/threadlint.jar").toAbsolutePath().toString(),
            goal,
            "--module=" + module,
            "--name=com.example:" + module,
            "--classes=" + module + "/target/classes",
            "--sources=" + module + "/src/main/java",
            "--sources=gateway/src/main/java",
            "--class-path=gateway/target/classes",
            "--reports=" + module + "/target/reports"),
        checkout.folder,
        Map.of("XDG_CACHE_HOME", scratch.toString()));
  }
}
