package dev.threadlint.frontends;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.frontends.Sources.BLOCKED_ROUTER;
import static dev.threadlint.frontends.Sources.GATEWAY_PATH;
import static dev.threadlint.frontends.Sources.IDLE;
import static dev.threadlint.frontends.Sources.SLEEP;
import static dev.threadlint.frontends.Sources.queue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** One project of two modules, through Maven, Gradle and the command line. */
class SameFindingsTest extends GradleTest {
  private static final String REPORTS = "target/command-line";

  @Test
  void frontEndsGiveTheSameSarifAndReadEachOthersBaselines() throws Exception {
    write();
    maven("compile", "-Dthreadlint.failAtEnd").endedWith(1);
    checkout.fails("check", "--continue");
    assertThat(checkout.findings())
        .containsAtLeast(
            BLOCKED_ROUTER, "UnboundedQueue Outbox.java", "UnlockOutsideFinally Checkout.java");
    assertThat(checkout.sarif("build/threadlint")).isEqualTo(checkout.sarif("target/threadlint"));
    for (String module : List.of("gateway", "shop")) {
      JsonObject ofMaven = checkout.sarif(module + "/target/threadlint");
      assertThat(checkout.sarif(module + "/build/threadlint")).isEqualTo(ofMaven);
    }
    commandLine("gateway").endedWith(1);
    assertThat(checkout.sarif(REPORTS)).isEqualTo(checkout.sarif("gateway/target/threadlint"));
    commandLine("shop", "gateway").endedWith(1);
    assertThat(results(REPORTS)).containsExactlyElementsIn(results("target/threadlint"));

    checkout.passes("threadlintBaseline");
    String baseline = checkout.read("shop/threadlint-baseline.txt");
    commandLine("shop").endedWith(0);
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

  /** A fingerprint holds the module's name, and the command line takes all classes for one's. */
  private List<JsonElement> results(String reports) throws IOException {
    List<JsonElement> results = checkout.sarif(reports).getAsJsonArray("results").asList();
    results.forEach(result -> result.getAsJsonObject().remove("partialFingerprints"));
    return results;
  }

  /** Checks some modules together, under the name and the baseline of the first. */
  private Run commandLine(String... modules) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(System.getProperty("java.home") + "/bin/java");
    command.add("-jar");
    command.add(Path.of("../../cli/target/threadlint.jar").toAbsolutePath().toString());
    command.addAll(List.of("check", "--module=" + modules[0], "--name=com.example:" + modules[0]));
    command.addAll(List.of("--class-path=gateway/target/classes", "--reports=" + REPORTS));
    for (String module : modules) {
      command.add("--classes=" + module + "/target/classes");
      command.add("--sources=" + module + "/src/main/java");
    }
    return Run.of(command, checkout.folder, Map.of("XDG_CACHE_HOME", scratch.toString()));
  }
}
