package dev.threadlint.gate.audit;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.threadlint.gate.goal.Audit;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Verdict;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The log, the reports, the verdict, the cache and bad input. */
class AuditTest {
  private static final String CLIENT =
      """
      package lib;
      public class Client {
        public void call() throws Exception { send(); }
        synchronized void send() throws Exception { wire.Wire.write(); }
      }
      """;
  private static final String WIRE =
      "package wire; public class Wire { public static void write() throws Exception { %s } }";
  private static final String CONNECTS = "new java.net.Socket(\"host\", 1);";
  private static final String IDLE =
      "package idle; public class Idle { public %s void nap() throws Exception { Thread.sleep(9); } }";

  private AuditedProject project;
  private Path client;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    project = new AuditedProject(folder);
    project.jar("idle", IDLE.formatted("synchronized"));
    project.jar("wire", WIRE.formatted(CONNECTS));
    client = project.jar("client", CLIENT);
  }

  private void callTheClient() throws IOException {
    project.own(
        """
        package shop;
        public class Shop {
          public void order(lib.Client client) throws Exception {
            client.call();
          }
        }
        """);
  }

  private Verdict verdict(String failOn) throws IOException {
    return Verdict.on(project.audit(failOn).outcomes());
  }

  @Test
  void whatIsReachedComesFirstWithItsChainAndWhatBringsItIn() throws IOException {
    callTheClient();
    project.libraries.set(
        2,
        new Library(
            client.toFile(),
            "lib:client:1",
            List.of("com.shop:store:1", "lib:wire:1", "lib:core:2")));
    Files.writeString(
        project.folder.resolve("pom.xml"),
        "<project>\n<artifactId>idle-not</artifactId>\n<artifactId>idle</artifactId>\n");

    assertThat(verdict(Audit.FAIL_ON)).isEqualTo(Verdict.PASSED);
    assertThat(project.console.text())
        .startsWith(
            """
            [WARNING] Reached from the project's code:
            [WARNING]   lib:client:1 (brought in by com.shop:store:1 > lib:wire:1): 1 finding
            [WARNING]     Network IO in Client.send while holding 'this'
            [WARNING]       reached via Shop.order (Shop.java:4) -> Client.call (Client.java:3) -> Client.send (Client.java:4)
            [WARNING]       blocks via Client.send (Client.java:4) -> Wire.write (Wire.java:1) -> new Socket
            [INFO] Not shown to be reached:
            [INFO]   lib:idle:1 (a direct dependency): 1 finding, as in Idle.nap
            [INFO] threadlint audited 3 jars of shop (3 class files) for monitors that pin a carrier on JDK 21 to 23. \
            Upgrade or replace lib:client:1. New: 1 error, 1 warning.
            """);
    String markdown = project.report("threadlint.md");
    assertThat(markdown).contains("No verdict");
    assertThat(markdown).contains("| Jar | Errors | Warnings |");
    assertThat(markdown).contains("src/shop/Shop.java:4<br>lib:client:1: Network IO");
    assertThat(markdown).contains("brought in by com.shop:store:1 > lib:wire:1 > lib:core:2");
    assertThat(markdown).contains("pom.xml:3<br>lib:idle:1: Sleep");
    assertThat(project.report("threadlint.html")).contains("All jars");
  }

  @Test
  void failOnWeighsWhatIsReachedAsErrorsAndTheRestAsWarnings() throws IOException {
    assertThat(verdict("error")).isEqualTo(Verdict.FOUND_FAULTS);

    project.own("package shop; public class Shop {}");
    assertThat(verdict("error")).isEqualTo(Verdict.PASSED);
    assertThat(verdict("Warning")).isEqualTo(Verdict.FOUND_FAULTS);

    callTheClient();
    assertThat(Verdict.reasons(project.audit("error").outcomes()))
        .isEqualTo("threadlint found faults in lib:client:1: 1 error, 0 warnings");
    assertThat(Verdict.reasons(project.audit("always").outcomes()))
        .contains("threadlint.failOn is 'always'");
  }

  @Test
  void onlyAPatternForJarsExcludesOneAndItIsStillFollowed() throws IOException {
    project.excludes.addAll(List.of("**/*", "idle*.jar", "wire.jar"));

    assertThat(project.findings()).containsExactly("error Client#send");
    assertThat(project.console.text()).contains("Excluded: 2 jars.");
  }

  @Test
  void aJarIsAnalysedAgainOnlyIfItOrWhatItRestsOnChanges() throws IOException {
    assertThat(project.analysed()).hasSize(3);
    String cold = project.console.text();
    assertThat(project.analysed()).isEmpty();
    assertThat(project.console.text())
        .isEqualTo(
            cold.replace(
                "[INFO] threadlint audited",
                "[INFO] From the cache: 3 of 3 jars\n[INFO] threadlint audited"));

    callTheClient();
    assertThat(project.analysed()).isEmpty();

    project.jar("wire", WIRE.formatted(""));
    assertThat(project.analysed()).containsExactly("wire.jar", "client.jar");
    assertThat(project.findings()).containsExactly("warning Idle#nap");

    Path model =
        Files.writeString(project.folder.resolve("own.model"), "[http-call]\nwire.Wire#write\n");
    project.models.add("own.model");
    assertThat(project.findings()).contains("error Client#send");
    Files.writeString(model, "[never-blocks]\nwire.Wire#write\n");
    assertThat(project.findings()).containsExactly("warning Idle#nap");

    project.tool.add(client.toFile());
    assertThat(project.analysed()).hasSize(3);
  }

  @Test
  void aDependencyThatArrivesChangesTheResult() throws IOException {
    Library wire = project.libraries.remove(1);
    assertThat(project.findings()).contains("note Client#send");

    project.libraries.add(wire);
    assertThat(project.findings()).contains("error Client#send");
  }

  @Test
  void aDamagedCacheIsIgnoredAndAnUnusedEntryGoes() throws IOException {
    List<String> findings = project.findings();
    Path cache = project.folder.resolve("cache/audit");
    for (File entry : cache.toFile().listFiles()) {
      Files.writeString(
          entry.toPath(), Files.readString(entry.toPath()).replace("Client", "Others"));
    }
    Path old =
        Files.setLastModifiedTime(Files.createFile(cache.resolve("old")), FileTime.fromMillis(0));

    assertThat(project.findings()).isEqualTo(findings);
    assertThat(Files.exists(old)).isFalse();
  }

  @Test
  void aMultiReleaseJarIsReadAsJdk21ReadsIt() throws IOException {
    byte[] pins = project.classes(IDLE.formatted("synchronized")).get("idle/Idle.class");
    byte[] free = project.classes(IDLE.formatted("")).get("idle/Idle.class");
    byte[] manifest = "Manifest-Version: 1.0\r\nMulti-Release: true\r\n".getBytes(UTF_8);

    project.jar(
        "idle",
        Map.of(
            "META-INF/MANIFEST.MF",
            manifest,
            "idle/Idle.class",
            pins,
            "META-INF/versions/21/idle/Idle.class",
            free));
    assertThat(project.findings()).doesNotContain("error Idle#nap");

    project.jar(
        "idle",
        Map.of(
            "META-INF/MANIFEST.MF",
            manifest,
            "idle/Idle.class",
            free,
            "META-INF/versions/11/idle/Idle.class",
            pins,
            "META-INF/versions/24/idle/Idle.class",
            free));
    assertThat(project.findings()).contains("error Idle#nap");
  }

  @Test
  void aMissingOrDamagedJarFailsEvenAfterItWasCached() throws IOException {
    byte[] whole = Files.readAllBytes(client);
    assertThat(verdict("never")).isEqualTo(Verdict.PASSED);

    byte[] flipped = whole.clone();
    flipped[100] ^= 1;
    for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, whole.length / 2), new byte[0])) {
      Files.write(client, damaged);
      assertFailsNaming(client);
    }
    project.jar("client", Map.of("lib/Client.class", "not a class".getBytes(UTF_8)));
    assertFailsNaming(client);
    Files.delete(client);
    assertFailsNaming(client);

    Path notes = Files.writeString(project.folder.resolve("notes.txt"), "text");
    project.libraries.set(2, Library.of(notes.toFile()));
    assertFailsNaming(notes);
  }

  @Test
  void jarsInsideAJarAreNamedAsNotAudited() throws IOException {
    project.jar("client", Map.of("BOOT-INF/lib/client.jar", Files.readAllBytes(client)));

    project.audit("never");
    assertThat(project.console.text())
        .contains("lib:client:1 holds jars that were not audited: BOOT-INF/lib/client.jar");
  }

  private void assertFailsNaming(Path jar) throws IOException {
    List<Outcome> outcomes = project.audit("never").outcomes();
    assertThat(Verdict.on(outcomes)).isEqualTo(Verdict.INCOMPLETE);
    assertThat(Verdict.reasons(outcomes)).contains(jar.toString());
    assertThat(project.report("threadlint.md")).contains("Could not analyse everything");
  }

  @Test
  void theWholeBuildHasEachJarOnceInItsWorstForm() throws IOException {
    project.own("package shop; public class Shop {}");
    Audit.Result unreached = project.audit("never");
    callTheClient();
    Audit.Result reached = project.audit("never");

    new Audit(project, "1.0", "never", "false")
        .merge(List.of(unreached, reached), project.folder.resolve("target"));

    assertThat(project.report("threadlint.md"))
        .contains("| lib:client:1 | 1 | 0 |\n| lib:idle:1 | 0 | 1 |\n");
  }

  @Test
  void aJarIsNamedByItsOwnPomAndNotByOneThatIsShadedIn() throws IOException {
    Path jar =
        project.jar(
            "own-2.0",
            Map.of(
                "META-INF/maven/a/own/pom.properties",
                    "groupId=a\nartifactId=own\nversion=2.0".getBytes(UTF_8),
                "META-INF/maven/b/other/pom.properties",
                    "groupId=b\nartifactId=other\nversion=3".getBytes(UTF_8)));

    assertThat(Library.of(jar.toFile()).coordinates()).isEqualTo("a:own:2.0");
    assertThat(Library.of(client.toFile()).coordinates()).isEqualTo("client.jar");
  }
}
