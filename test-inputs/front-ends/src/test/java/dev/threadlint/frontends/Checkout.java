package dev.threadlint.frontends;

import static com.google.common.truth.Truth.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A user's project, in which a test does what the user would: edit, commit and build again. */
final class Checkout {
  static final String VERSION = System.getProperty("threadlint.version");
  static final String LOCAL_REPOSITORY = System.getProperty("local.repository");
  static final String PLUGIN = "id 'dev.threadlint' version '" + VERSION + "'";

  final Path folder;
  final Map<String, String> environment = new HashMap<>();

  Checkout(Path folder) {
    this.folder = folder;
  }

  /** Writes settings.gradle. The build cache lies beside the folder, for copies to share. */
  Checkout settings(String... projects) throws IOException {
    String includes = projects.length == 0 ? "" : "include '" + String.join("', '", projects) + "'";
    return write(
        "settings.gradle",
        """
        pluginManagement { repositories { mavenLocal { content { includeGroup 'dev.threadlint' } }; mavenCentral() } }
        dependencyResolutionManagement { repositories { mavenLocal { content { includeGroup 'dev.threadlint' } }; mavenCentral() } }
        buildCache { local { directory = new File(rootDir, '../build-cache') } }
        rootProject.name = 'store'
        %s
        """
            .formatted(includes));
  }

  /** One project with the plugin, and more lines for its build script. */
  Checkout single(String script) throws IOException {
    return settings().write("build.gradle", "plugins { id 'java'; " + PLUGIN + " }\n" + script);
  }

  /** The projects gateway and shop, which calls it, with the plugin named once at the root. */
  Checkout twoProjects() throws IOException {
    return settings("gateway", "shop")
        .write("build.gradle", "plugins { " + PLUGIN + " }\n")
        .write("gateway/build.gradle", "plugins { id 'java-library' }\n")
        .write(
            "shop/build.gradle",
            "plugins { id 'java' }\ndependencies { implementation project(':gateway') }\n")
        .write(Sources.GATEWAY_PATH, Sources.GATEWAY)
        .write(Sources.ROUTER_PATH, Sources.ROUTER);
  }

  Checkout write(String path, String text) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    Files.writeString(folder.resolve(path), text);
    return this;
  }

  Checkout append(String path, String text) throws IOException {
    return write(path, read(path) + text + "\n");
  }

  Checkout edit(String path, String from, String to) throws IOException {
    assertThat(read(path)).contains(from);
    return write(path, read(path).replace(from, to));
  }

  String read(String path) throws IOException {
    return Files.readString(folder.resolve(path));
  }

  boolean has(String path) {
    return Files.exists(folder.resolve(path));
  }

  /** Commits everything, in a repository whose first branch is main. */
  void commit() throws IOException, InterruptedException {
    write(".gitignore", "build/\n.gradle/\ntarget/\n");
    git("init --initial-branch=main");
    git("add --all");
    git("-c user.name=test -c user.email=test@example.com -c commit.gpgSign=false commit -m Edit");
  }

  void git(String arguments) throws IOException, InterruptedException {
    Run.of(List.of(("git " + arguments).split(" ")), folder, Map.of()).endedWith(0);
  }

  /** Runs a Gradle build that must pass. */
  Run passes(String... arguments) throws IOException, InterruptedException {
    return Gradle.run(folder, environment, List.of(arguments)).endedWith(0);
  }

  /** Runs a Gradle build that must fail, and for threadlint's sake. */
  Run fails(String... arguments) throws IOException, InterruptedException {
    Run run = Gradle.run(folder, environment, List.of(arguments)).endedWith(1);
    assertThat(run.log()).containsMatch("threadlint (found faults|could not|has no)|must be one");
    assertThat(run.log())
        .doesNotContainMatch("(?i)deprecated|[1-9]\\d* problems? (was|were) found");
    return run;
  }

  /** The one run of the SARIF report in a folder. */
  JsonObject sarif(String reports) throws IOException {
    JsonObject log = JsonParser.parseString(read(reports + "/threadlint.sarif")).getAsJsonObject();
    assertThat(log.getAsJsonArray("runs")).hasSize(1);
    return log.getAsJsonArray("runs").get(0).getAsJsonObject();
  }

  /** Each result of the SARIF report in a folder, as "Rule File.java". */
  List<String> findings(String reports) throws IOException {
    List<String> findings = new ArrayList<>();
    for (JsonElement each : sarif(reports).getAsJsonArray("results")) {
      JsonObject result = each.getAsJsonObject();
      JsonObject place = result.getAsJsonArray("locations").get(0).getAsJsonObject();
      JsonObject file =
          place.getAsJsonObject("physicalLocation").getAsJsonObject("artifactLocation");
      findings.add(
          result.get("ruleId").getAsString()
              + " "
              + Path.of(file.get("uri").getAsString()).getFileName());
    }
    return findings;
  }

  /** Those of the root project's folder. */
  List<String> findings() throws IOException {
    return findings("build/threadlint");
  }
}
