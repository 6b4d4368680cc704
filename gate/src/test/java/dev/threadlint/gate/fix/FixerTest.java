package dev.threadlint.gate.fix;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.finding.Edit;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.finding.Location;
import dev.threadlint.gate.checkout.Repository;
import dev.threadlint.gate.console.Transcript;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.Coverage;
import dev.threadlint.gate.result.ModuleResult;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Mends files with a made-up rule that wraps each "bad" in braces as "good". */
class FixerTest {
  @TempDir Path folder;
  private final Transcript console = new Transcript();
  private Charset encoding = UTF_8;
  private boolean fixesOverlap;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text, encoding);
  }

  private ModuleResult analyse() throws AnalysisException {
    List<FileResult> files = new ArrayList<>();
    for (File file : folder.toFile().listFiles()) {
      String text;
      try {
        text = new String(Files.readAllBytes(file.toPath()), encoding);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      if (text.contains("fragile") && text.contains("good")) {
        throw new AnalysisException(file.getName() + " does not compile");
      }
      List<Finding> findings = new ArrayList<>();
      for (int at = text.indexOf("bad"); at >= 0; at = text.indexOf("bad", at + 1)) {
        int end = fixesOverlap ? text.length() : at + 3;
        List<Edit> fix = List.of(new Edit(end, end, "\n}"), new Edit(at, at + 3, "{good"));
        Location location = new Location(file.getPath(), 1, 1, 1, 2);
        findings.add(
            new Finding(
                RuleId.UNLOCK_OUTSIDE_FINALLY,
                location,
                "A#a",
                "a",
                "",
                "",
                List.of(),
                List.of(),
                fix));
      }
      files.add(new FileResult(findings, List.of(), List.of()));
    }
    return new ModuleResult(files, new Coverage(1, 1, List.of(), 0), List.of());
  }

  private Fixer fixer() {
    return new Fixer(this::analyse, encoding, Repository.around(folder), console);
  }

  @Test
  void appliesEveryFixOfAFile() throws Exception {
    Path file = write("A.java", "bad, bad\n");
    fixer().fix();
    assertThat(Files.readString(file)).isEqualTo("{good\n}, {good\n}\n");
    assertThat(console.text()).endsWith("threadlint fixed 2 findings; 0 left for you\n");
  }

  @Test
  void overlappingFixesTakeTurnsSoThatASecondRunChangesNothing() throws Exception {
    fixesOverlap = true;
    Path file = write("A.java", "bad, bad");
    fixer().fix();
    assertThat(Files.readString(file)).isEqualTo("{good, {good\n}\n}");
    assertThat(fixer().preview()).isEmpty();
  }

  @Test
  void keepsByteOrderMarkAndEachLinesEnd() throws Exception {
    Path file = write("A.java", "\uFEFFbad\r\nbad\n");
    fixer().fix();
    assertThat(Files.readString(file)).isEqualTo("\uFEFF{good\r\n}\r\n{good\n}\n");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void writesIntoTheFileItselfSoThatOwnerModeAndLinksStay(@TempDir Path elsewhere)
      throws Exception {
    Path real = Files.writeString(elsewhere.resolve("real"), "bad\n");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
    Path hardLink = Files.createLink(elsewhere.resolve("hard"), real);
    Path file = Files.createSymbolicLink(folder.resolve("A.java"), real);
    Object identity = Files.getAttribute(real, "unix:ino");
    fixer().fix();
    assertThat(Files.isSymbolicLink(file)).isTrue();
    assertThat(Files.getAttribute(real, "unix:ino")).isEqualTo(identity);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-r-----");
    assertThat(Files.readString(hardLink)).isEqualTo("{good\n}\n");
    assertThat(folder.toFile().list()).asList().containsExactly("A.java");
  }

  @Test
  void theCopyThatAnInterruptedRunLeftIsNotOverwritten() throws Exception {
    Path file = write("A.java", "bad, cut sh");
    Path copy = write("A.java.before-fix", "the whole text");
    fixer().fix();
    assertThat(Files.readString(file)).isEqualTo("bad, cut sh");
    assertThat(Files.readString(copy)).isEqualTo("the whole text");
    assertThat(console.text()).contains("left its old text in A.java.before-fix");
  }

  @Test
  void undoingAFixDoesNotUndoWhatTheUserSavedMeanwhile() throws Exception {
    Path file = write("A.java", "bad");
    Rewrite rewrite = new Rewrite(file, UTF_8, analyse().files().get(0).findings());
    rewrite.apply();
    write("A.java", "saved");
    assertThrows(IOException.class, rewrite::undo);
    assertThat(Files.readString(file)).isEqualTo("saved");
  }

  @Test
  void keepsTheEncoding() throws Exception {
    encoding = Charset.forName("GBK");
    Path file = write("A.java", "订单 bad\n");
    fixer().fix();
    assertThat(Files.readString(file, encoding)).isEqualTo("订单 {good\n}\n");
  }

  @Test
  void fileWithBytesOfAnotherEncodingIsLeftAlone() throws Exception {
    byte[] latin = {(byte) 0xE9, ' ', 'b', 'a', 'd'};
    Path file = Files.write(folder.resolve("A.java"), latin);
    fixer().fix();
    assertThat(Files.readAllBytes(file)).isEqualTo(latin);
    assertThat(console.text()).contains("[WARNING] Left A.java as it is");
  }

  @Test
  void fileThatWouldNotCompileIsRestoredAndTheOthersAreMended() throws Exception {
    Path fragile = write("A.java", "fragile bad\n");
    Path other = write("B.java", "bad\n");
    fixer().fix();
    assertThat(Files.readString(fragile)).isEqualTo("fragile bad\n");
    assertThat(Files.readString(other)).isEqualTo("{good\n}\n");
    assertThat(console.text()).contains("A.java does not compile");
  }

  @Test
  void previewIsAUnifiedDiffAndWritesNothing() throws Exception {
    Path file = write("A.java", "one\nbad\nlast");
    assertThat(new String(fixer().preview(), UTF_8))
        .isEqualTo(
            """
            --- a/A.java
            +++ b/A.java
            @@ -1,3 +1,4 @@
             one
            -bad
            +{good
            +}
             last
            \\ No newline at end of file
            """);
    assertThat(Files.readString(file)).isEqualTo("one\nbad\nlast");
  }
}
