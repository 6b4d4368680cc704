package dev.threadlint.cli;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.cli.Project.BOUNDED_INBOX;
import static dev.threadlint.cli.Project.INBOX;

import dev.threadlint.cli.Project.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What users hand to {@code check}. */
class InputsTest {
  private Project project;

  @BeforeEach
  void create(@TempDir Path folder) throws IOException {
    project = new Project(folder);
  }

  private void build(String name, String text) throws IOException {
    project.write("src/shop/" + name + ".java", text);
    project.compile("src", "out");
    project.pack("out", "app.jar");
  }

  @Test
  void withoutSourcesItSaysThatSuppressionsAreUnknown() throws IOException {
    String suppression =
        "@dev.threadlint.annotations.SuppressThreadlint(value = \"UnboundedQueue\", reason = \"One a shard\")";
    build("Inbox", INBOX.replace("  final", suppression + " final"));

    Run run = project.run("check app.jar").exiting(1);

    assertThat(run.findings()).containsExactly("app.jar!/shop/Inbox.class:4 UnboundedQueue");
    assertThat(run.out()).contains("suppressions do not apply");
    assertThat(run.out()).contains("analysed 1 class file of app.jar (no sources)");
    assertThat(project.run("check app.jar --sources src").exiting(0).out())
        .doesNotContain("[WARNING]");
  }

  @Test
  void classesWithNoLinesKeepAllTheirFindings() throws IOException {
    project.write(
        "src/shop/Inbox.java",
        INBOX.replace(
            "}", "Object more() { return new java.util.concurrent.LinkedBlockingQueue<>(); } }"));
    project.compile("src", "out", "-g:none", "-proc:none");

    Run run = project.run("check out").exiting(1);

    assertThat(run.findings()).hasSize(2);
    assertThat(run.out()).contains("no line numbers");
  }

  @Test
  void aMissingDependencyIsNamedAndAPresentOneIsFollowed() throws IOException {
    project.library();
    build("Router", Project.ROUTER);
    String finding = "out/shop/Router.class:5 BlockingInSynchronized";

    assertThat(project.run("check out").exiting(0).out()).contains("lacks classes of pay.");
    assertThat(project.run("check out -cp lib/*").findings()).containsExactly(finding);
    assertThat(project.run("check --classes out pay").findings()).containsExactly(finding);

    project.write("out/META-INF/MANIFEST.MF", "Class-Path: gone.jar lib/pay.jar\n");
    project.pack("out", "thin.jar");
    assertThat(project.run("check thin.jar").findings()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({"BOOT-INF, app.jar", "WEB-INF, app.war"})
  void anApplicationBringsItsClassPathAndItsLauncherIsNotChecked(String top, String archive)
      throws IOException {
    project.library();
    project.write("src/shop/Router.java", Project.ROUTER);
    project.compile("src", "app/" + top + "/classes");
    project.pack("pay", "app/" + top + "/lib/pay.jar");
    project.write("launcher/shop/Inbox.java", INBOX);
    project.compile("launcher", "app");
    project.pack("app", archive);
    String finding = "/" + top + "/classes/shop/Router.class:5 BlockingInSynchronized";

    assertThat(project.run("check " + archive).findings()).containsExactly(archive + "!" + finding);
    assertThat(project.run("check app").findings()).containsExactly("app" + finding);
    assertThat(project.run("audit " + archive).exiting(0).out()).contains("audited 1 jar");
  }

  @Test
  void eachReleaseOfAMultiReleaseJarIsCheckedWithItsOwnSource() throws IOException {
    project.write("src/java/shop/Inbox.java", BOUNDED_INBOX);
    project.write("src/java17/shop/Inbox.java", INBOX);
    project.compile("src/java", "out", "-g", "-proc:none", "--release", "11");
    project.compile(
        "src/java17", "out/META-INF/versions/17", "-g", "-proc:none", "--release", "17");
    project.write("out/META-INF/MANIFEST.MF", "Multi-Release: true\n");
    project.pack("out", "app.jar");

    assertThat(project.run("check app.jar").findings())
        .containsExactly("app.jar!/META-INF/versions/17/shop/Inbox.class:4 UnboundedQueue");
    assertThat(project.run("check app.jar --sources src").findings())
        .containsExactly("src/java17/shop/Inbox.java:4 UnboundedQueue");
  }

  @Test
  void aSourcesJarGivesThePlacesAndWhatDoesNotShipIsPassedOver() throws IOException {
    build("Inbox", INBOX);
    project.write("src/shop/Template.java", "package shop; class $NAME$ {");
    project.pack("src", "app-sources.jar");

    Run run = project.run("check app.jar --sources app-sources.jar").exiting(1);

    assertThat(run.findings()).containsExactly("app-sources.jar!/shop/Inbox.java:4 UnboundedQueue");
    assertThat(run.out()).contains("final Object queue");
  }

  @Test
  void editedAndNewSourcesAreAnalysedInPlaceOfStaleClasses() throws IOException {
    build("Inbox", BOUNDED_INBOX);
    project.write("src/shop/Inbox.java", INBOX);
    project.write("src/shop/Outbox.java", INBOX.replace("Inbox", "Outbox"));

    Run run = project.run("check app.jar --sources src").exiting(1);
    assertThat(run.findings())
        .containsExactly(
            "src/shop/Inbox.java:4 UnboundedQueue", "src/shop/Outbox.java:4 UnboundedQueue");
    assertThat(run.out()).contains("do not fit their sources");

    project.write("src/shop/Inbox.java", INBOX.replace("Object", "Gone"));
    assertThat(project.run("check out --sources src").exiting(2).err()).contains("Inbox.java:4");
  }

  @Test
  void aFolderAboveTheRootsLeavesTheTestsOut() throws IOException {
    project.write("src/main/java/shop/Inbox.java", INBOX);
    project.write(
        "src/test/java/shop/InboxTest.java", "package shop; class InboxTest extends Gone {}");
    project.compile("src/main", "out");

    Run run = project.run("check out --sources src").exiting(1);

    assertThat(run.findings()).containsExactly("src/main/java/shop/Inbox.java:4 UnboundedQueue");
    assertThat(run.out()).containsMatch("not analysed.*InboxTest.java");
  }

  @Test
  void aClassThatIsHiddenOrHasTwoSourcesIsNamed() throws IOException {
    build("Inbox", BOUNDED_INBOX);
    project.write("old/shop/Inbox.java", INBOX);

    assertThat(project.run("check out app.jar").exiting(0).out())
        .containsMatch("app.jar are not analysed.*shop.Inbox");
    assertThat(project.run("check out --sources src old").exiting(2).err())
        .contains("Cannot tell which");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          empty                         | empty holds no class files
          empty.jar                     | empty.jar holds no class files
          text.jar                      | text.jar is no jar, or is damaged
          sources.jar                   | It holds sources
          lib                           | Name its jars
          src/shop/Inbox.java           | is neither a folder nor a jar
          out/shop                      | out instead
          broken                        | Inbox.class
          app.jar --sources app.jar     | app.jar holds no Java sources
          lib/pay.jar --sources sources.jar | the source of none of the classes
          app.jar -cp text.jar          | text.jar
          """)
  void whatCannotBeAnalysedIsNoPass(String inputs, String message) throws IOException {
    project.library();
    project.write("src/shop/Router.java", Project.ROUTER);
    build("Inbox", INBOX);
    Files.createDirectory(project.folder.resolve("empty"));
    project.pack("empty", "empty.jar");
    project.pack("src", "sources.jar");
    project.write("text.jar", "<html>404</html>");
    project.write("broken/shop/Inbox.class", "no class");

    Run run = project.run("check --fail-on never " + inputs).exiting(2);

    assertThat(run.err()).contains(message);
    assertThat(run.err().lines().count()).isEqualTo(1);
  }
}
