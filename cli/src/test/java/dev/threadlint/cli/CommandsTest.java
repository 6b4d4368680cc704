package dev.threadlint.cli;

import static com.google.common.truth.Truth.assertThat;

import dev.threadlint.cli.Project.Run;
import dev.threadlint.gate.files.FileTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import jdk.jfr.Recording;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands, their options and their exit codes. */
class CommandsTest {
  private static final String FINDING = "src/shop/Inbox.java:4 UnboundedQueue";
  private static final String BASELINE = "threadlint-baseline.txt";

  private Project project;

  @BeforeEach
  void compile(@TempDir Path folder) throws IOException {
    project = new Project(folder);
    project.write("src/shop/Inbox.java", Project.INBOX);
    project.compile("src", "out");
  }

  @Test
  void aFindingFailsAndLeavesNoFile() throws IOException {
    List<String> before = FileTree.list(project.folder.toFile(), "");

    Run run = project.run("check --classes out --sources src").exiting(1);

    assertThat(run.findings()).containsExactly(FINDING);
    assertThat(run.out()).contains("java -jar threadlint.jar explain UnboundedQueue");
    assertThat(run.err()).startsWith("threadlint found faults in my shop: 1 error");
    assertThat(FileTree.list(project.folder.toFile(), "")).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--fail-on never",
        "--fail-on=note --FAIL-ON=Never",
        "--rules UnnamedThreads=off,UnboundedQueue=warning",
        "--skip"
      })
  void aSettingLetsItPass(String options) {
    assertThat(project.run("check out " + options).exiting(0).err()).isEmpty();
  }

  @Test
  void reportsGoIntoTheFolderItselfAndTellOfALaterFailure() throws IOException {
    project.run("check out --sources src --reports r").exiting(1);
    assertThat(project.read("r/threadlint.sarif")).contains("src/shop/Inbox.java");

    project.run("check gone --reports r").exiting(2);

    assertThat(project.read("r/threadlint.sarif")).doesNotContain("Inbox");
    assertThat(project.read("r/checkstyle.xml")).contains("gone does not exist");
  }

  @Test
  void theCacheFollowsTheClasses() throws IOException {
    project.run("check out --reports r").exiting(1);
    project.run("check out --reports r").exiting(1);
    project.write("src/shop/Inbox.java", Project.BOUNDED_INBOX);
    project.compile("src", "out");

    project.run("check out --reports r").exiting(0);
  }

  @Test
  void oneBaselineServesWithAndWithoutSourcesUntilItIsPruned() throws IOException {
    project.run("baseline out --sources src").exiting(0);
    assertThat(project.read(BASELINE)).contains("main | shop.Inbox#queue | UnboundedQueue");
    project.run("check out --sources src").exiting(0);
    project.run("check out").exiting(0);
    project.run("check out --tests").exiting(1);

    project.write("src/shop/Inbox.java", Project.BOUNDED_INBOX);
    assertThat(project.run("check out --sources src").exiting(0).out())
        .contains("java -jar threadlint.jar baseline out --sources src --prune");
    project.run("baseline out --sources src --prune").exiting(0);

    assertThat(Files.exists(project.folder.resolve(BASELINE))).isFalse();
  }

  @Test
  void pruningWithoutSourcesKeepsWhatItCannotJudge() throws IOException {
    project.write("src/shop/Price.java", "package shop;\n\nclass Price {}\n");
    project.compile("src", "out");
    project.pack("out", "app.jar");
    String entries =
        """
        main | shop.Inbox#queue | UnboundedQueue | LinkedBlockingQueue | 1
        main | shop.Price | UnusedSuppression | UnboundedQueue | 1
        """;
    project.write("m/" + BASELINE, "format 1\n" + entries);

    project.run("baseline app.jar --module m --prune --excludes **/Inbox.java").exiting(0);

    assertThat(project.read("m/" + BASELINE)).endsWith(entries);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          chek out                        | Unknown command 'chek'. Did you mean check?
          check --sources src --clases x  | Unknown option '--clases'. Did you mean --classes
          check out --preset              | '--preset'
          check                           | --classes
          check gone                      | gone does not exist
          check out --sources gone        | gone (--sources) does not exist
          check out -cp out:gone.jar      | gone.jar (--class-path) does not exist
          check out -cp src/*             | src/* (--class-path) matches no jar
          check out --fail-on errors      | --fail-on is 'errors'
          check out --preset all          | --preset is 'all'
          check out --rules Queue         | --rules has 'Queue'
          check out --encoding utf-9      | --encoding is 'utf-9'
          check out --models gone.model   | gone.model
          check out --module gone         | gone (--module)
          check out --excludes shop       | --excludes leaves nothing
          check out --reports out/shop/Inbox.class | Inbox.class (--reports)
          check @gone                     | gone does not exist
          baseline gone                   | gone does not exist
          explain UnboundedQeue           | Did you mean UnboundedQueue?
          audit gone.jar                  | gone.jar does not exist
          recording gone.jfr              | gone.jfr does not exist
          recording x.jfr --max-pinned no | --max-pinned is 'no'
          """)
  void aMistakeIsNamedInOneLine(String words, String named) {
    Run run = project.run(words).exiting(2);

    assertThat(run.err()).contains(named);
    assertThat(run.err().lines().count()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--classes out --sources src",
        "\uFEFF# Bob's options\r\n\r\n--classes\r\n\"../my shop/out\"\r\n\t--sources=src # all\r\n",
        "--CLASSES 'out'\u00A0@more --class-path"
      })
  void anArgumentFileStandsForItsWords(String text) throws IOException {
    project.write("args", text);
    project.write("more", "--sources src");

    assertThat(project.run("check @args").exiting(1).findings()).containsExactly(FINDING);
  }

  @Test
  void aBrokenArgumentFileIsNamed() throws IOException {
    project.write("open", "out\n--sources \"src");
    project.write("loop", "@loop");

    assertThat(project.run("check @open").exiting(2).err()).contains("open:2: ");
    assertThat(project.run("check @loop").exiting(2).err()).contains("loop includes itself");
  }

  @Test
  void aSwitchIsOnOrOffOrNotSet() throws IOException {
    project.write(
        "src/shop/Inbox.java", Project.INBOX.replace("LinkedBlocking", "ConcurrentLinked"));
    project.compile("src", "out");

    project.run("check out").exiting(0);
    project.run("check --concurrent-queues out").exiting(1);
    project.run("check out --concurrent-queues --concurrent-queues=false").exiting(0);
  }

  @Test
  void helpAndExplanationsPassButNoCommandDoesNot() {
    assertThat(project.run("--help").exiting(0).out()).contains("recording");
    assertThat(project.run("help audit").exiting(0).out()).contains("Default: never");
    assertThat(project.run("explain unboundedqueue").exiting(0).out()).contains("capacity");
    assertThat(project.run("").exiting(2).err()).startsWith("Usage: ");
  }

  @Test
  void theManualHasEveryOption() throws IOException {
    String page = Files.readString(Path.of("../docs/command-line.md"));
    for (Options option : Options.values()) {
      assertThat(page).contains("`" + option.flag());
    }
  }

  @Test
  void auditGivesAVerdictOnlyIfAskedTo() throws IOException {
    project.library();
    project.write("src/shop/Router.java", Project.ROUTER);
    project.compile("src", "out");
    project.pack("out", "lib/router.jar");
    project.pack("src", "sources.jar");

    Run run = project.run("audit lib").exiting(0);
    assertThat(run.out()).contains("Upgrade or replace router.jar");
    assertThat(run.out()).doesNotContain("threadlint.html");

    project.run("audit lib/router.jar -cp lib/pay.jar --fail-on error --reports r").exiting(1);
    assertThat(project.read("r/audit/threadlint.sarif")).contains("router.jar");
    assertThat(project.run("audit sources.jar").exiting(2).err()).contains("no class files");
  }

  @Test
  void aRecordingThatCannotShowPinningIsNoPass() throws IOException {
    try (Recording recording = new Recording()) {
      recording.start();
      recording.dump(project.folder.resolve("load.jfr"));
    }

    Run run = project.run("recording load.jfr --sources src --reports r").exiting(2);

    assertThat(run.err()).startsWith("threadlint could not analyse load.jfr");
    assertThat(project.read("r/recording/checkstyle.xml")).contains("NotAnalysed");
  }
}
