package dev.threadlint.benchmarks.labels;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.threadlint.benchmarks.labels.Score.Mark;
import dev.threadlint.benchmarks.labels.Score.Marked;
import dev.threadlint.benchmarks.project.Library;
import dev.threadlint.benchmarks.tool.Alert;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScoreTest {
  private static final String TABLE =
      """
      release|extra_dependencies|rule|level|file|line|form|verdict|kind|reason
      a:b:1|c:d:2 e:f:3|Rule|error|src/main/java/A.java|1||wrong||
      a:b:1|c:d:2 e:f:3|Rule|error|src/main/java/A.java|2||fault||
      a:b:1|c:d:2 e:f:3|Rule|error|src/main/java/A.java|3|textbook|wrong||
      """
          .replace('|', '\t');

  @TempDir Path folder;

  private List<Label> read(String table) throws IOException {
    return Label.read(Files.writeString(folder.resolve("labels.tsv"), table));
  }

  private Score score(Alert... alerts) throws IOException {
    Score score = new Score();
    score.add(Library.parse("a:b:1"), read(TABLE), List.of(alerts));
    return score;
  }

  private static Alert alert(String rule, String level, int line, Integer... others) {
    return new Alert("A.java", line, rule, level, "text", List.of(others));
  }

  @Test
  void findingIsRightUnlessAllItsLabelledLinesAreWrong() throws IOException {
    Score score =
        score(
            alert("Rule", "error", 1, 2), alert("Rule", "error", 1, 9), alert("Other", "error", 1));

    assertThat(score.findings().stream().map(Marked::mark))
        .containsExactly(Mark.RIGHT, Mark.WRONG, Mark.UNLABELLED)
        .inOrder();
  }

  @Test
  void bansAndTextbookFormsCountApart() throws IOException {
    Score score =
        score(
            alert("UnboundedQueue", "error", 7),
            alert("Rule", "error", 3),
            alert("Rule", "error", 2));

    assertThat(score.findings().stream().map(Marked::apart))
        .containsExactly(true, true, false)
        .inOrder();
  }

  @Test
  void noteIsNotMarkedButKeepsAFaultFromBeingLost() throws IOException {
    Score score = score(alert("Rule", "note", 2));

    assertThat(score.findings()).isEmpty();
    assertThat(score.faults().get(0).level()).isEqualTo("note");
    assertThat(score().faults().get(0).level()).isEqualTo("none");
  }

  @Test
  void tableIsReadHoweverItWasSaved() throws IOException {
    assertThat(read("\uFEFF" + TABLE.replace("\n", "\r\n\r\n").replace("wrong", "Wrong")))
        .isEqualTo(read(TABLE));
    assertThat(read(TABLE).get(0).release()).isEqualTo(Library.parse("a:b:1+c:d:2+e:f:3"));
  }

  @Test
  void badRowIsNamed() {
    assertThat(assertThrows(IOException.class, () -> read(TABLE.replace("fault", "fine"))))
        .hasMessageThat()
        .contains("labels.tsv:3: ");
  }

  @Test
  void theProjectsTablesAreWellFormed() throws IOException {
    try (Stream<Path> tables = Files.list(Path.of("model-labelled"))) {
      for (Path table : tables.filter(file -> file.toString().endsWith(".tsv")).toList()) {
        assertThat(Label.read(table)).isNotEmpty();
      }
    }
  }
}
