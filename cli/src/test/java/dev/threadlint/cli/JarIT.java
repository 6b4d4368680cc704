package dev.threadlint.cli;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.threadlint.cli.Project.Run;
import dev.threadlint.gate.files.FileTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The finished jar as a process, and the recipes of the manual as they are written there. */
@DisabledOnOs(OS.WINDOWS)
class JarIT {
  private static final String INBOX = "src/main/java/shop/Inbox.java";

  @TempDir private static Path cache;
  private Project project;

  @BeforeEach
  void compile(@TempDir Path folder) throws IOException {
    project = new Project(folder);
    project.write(INBOX, Project.INBOX);
    project.compile("src/main/java", "target/classes");
    project.library();
    project.pack("pay", "target/dependency/pay.jar");
    project.write("threadlint.args", recipe("text"));
  }

  private static String recipe(String language) throws IOException {
    Matcher block =
        Pattern.compile("(?s)```" + language + "\\R(.*?)```")
            .matcher(Files.readString(Path.of("../docs/recipes.md")));
    assertThat(block.find()).isTrue();
    return block.group(1);
  }

  private Run sh(String script) throws IOException, InterruptedException {
    return project.exec(cache, "sh", "-c", script);
  }

  @Test
  void exitCodesComeThroughTheSecondJvm() throws Exception {
    sh("java -jar \"$THREADLINT\" check @threadlint.args --fail-on never").exiting(0);
    assertThat(FileTree.list(cache.toFile(), ".jsa")).isNotEmpty();
    Run wrong = sh("java -jar \"$THREADLINT\" check gone").exiting(2);

    assertThat(wrong.out()).isEmpty();
    assertThat(wrong.err())
        .isEqualTo("threadlint could not analyse my shop: gone does not exist.\n");
    assertThat(sh("java -jar \"$THREADLINT\" --version").out()).containsMatch("^threadlint \\d");
  }

  @Test
  void aJvmThatRunsOutOfMemoryIsNoFinding() throws Exception {
    Files.write(project.folder.resolve("target/classes/shop/Large.class"), new byte[40 << 20]);

    Run run =
        sh(
            "XDG_CACHE_HOME=/dev/null java -Xmx32m -Djava.io.tmpdir=. -jar \"$THREADLINT\" check target/classes");

    assertThat(run.exiting(2).err()).contains("java -Xmx2g -jar");
  }

  @Test
  void aJavaWithNoCompilerChecksClassesAndSaysWhyNotSources() throws Exception {
    // The second JVM would have all modules again, so this one poses as it, and has its exit codes.
    String jre = "java --limit-modules java.se -Dthreadlint.jar=x -jar \"$THREADLINT\" check ";
    project.pack("target/classes", "app.jar");

    assertThat(sh(jre + "app.jar --reports r").exiting(81).findings()).hasSize(1);
    assertThat(sh(jre + "@threadlint.args").exiting(82).err()).contains("takes a JDK");
  }

  @Test
  void lombokRunsOnAnEditedSource() throws Exception {
    project.write(
        INBOX,
        Project.INBOX
            .replace("public class", "@lombok.Getter class")
            .replace("}", "Object any = getQueue(); }"));
    Files.copy(
        Path.of(Project.jarOf(lombok.Getter.class)),
        project.folder.resolve("target/dependency/lombok.jar"));

    assertThat(sh("java -jar \"$THREADLINT\" check @threadlint.args").exiting(1).findings())
        .containsExactly(INBOX + ":4 UnboundedQueue");
  }

  @Test
  void theHookStopsANewFaultAndNoOldOne() throws Exception {
    String commit =
        "git -c user.name=t -c user.email=t@example.com -c commit.gpgSign=false -c core.hooksPath=.git/hooks commit -qm x";
    sh("git init -q && git add src && " + commit).exiting(0);
    project.write(".git/hooks/pre-commit", recipe("sh")).toFile().setExecutable(true);

    project.write(INBOX, Project.INBOX.replace("}", "\n  int size;\n}"));
    sh(commit + " -a").exiting(0);

    project.write("src/main/java/shop/Router.java", Project.ROUTER);
    assertThat(sh("git add src && " + commit).exiting(1).err())
        .contains("[ERROR] src/main/java/shop/Router.java:[5,");
  }

  @Test
  void thePatternForVsCodeReadsAFinding() throws Exception {
    JsonObject task =
        JsonParser.parseString(recipe("json"))
            .getAsJsonObject()
            .getAsJsonArray("tasks")
            .get(0)
            .getAsJsonObject();
    JsonObject pattern = task.getAsJsonObject("problemMatcher").getAsJsonObject("pattern");

    Matcher line =
        Pattern.compile(pattern.get("regexp").getAsString(), Pattern.MULTILINE)
            .matcher(project.run("check @threadlint.args").out());

    assertThat(line.find()).isTrue();
    assertThat(line.group(pattern.get("file").getAsInt())).isEqualTo(INBOX);
    assertThat(line.group(pattern.get("line").getAsInt())).isEqualTo("4");
    assertThat(line.group(pattern.get("code").getAsInt())).isEqualTo("UnboundedQueue");
  }

  @Test
  void vimListsTheFindings() throws Exception {
    assumeTrue(sh("vim --version | grep -F +quickfix").code() == 0, "Vim is not installed");
    project.write(
        "test.vim",
        recipe("vim")
            + """
            silent make!
            call writefile(map(getqflist(), {_, it -> it.type . ' ' . bufname(it.bufnr) . ':' . it.lnum}), 'list')
            qall!
            """);

    sh("vim -Nes -u NONE -i NONE -S test.vim").exiting(0);

    assertThat(project.read("list")).isEqualTo("E " + INBOX + ":4\n");
  }

  @Test
  void theScriptPrintsEachFindingAsJson() throws Exception {
    assumeTrue(sh("jq --version").code() == 0, "jq is not installed");

    JsonObject finding =
        JsonParser.parseString(sh(recipe("bash")).exiting(1).out()).getAsJsonObject();

    assertThat(finding.get("rule").getAsString()).isEqualTo("UnboundedQueue");
    assertThat(finding.get("file").getAsString()).isEqualTo(INBOX);
    assertThat(finding.get("line").getAsInt()).isEqualTo(4);
  }
}
