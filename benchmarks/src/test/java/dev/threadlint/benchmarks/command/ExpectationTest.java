package dev.threadlint.benchmarks.command;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.threadlint.benchmarks.project.Library;
import dev.threadlint.benchmarks.tool.Alert;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExpectationTest {
  private static final Library LIBRARY = Library.parse("a:b:1+c:d:2");
  private static final Alert NINTH = new Alert("a/A.java", 9, "Rule", "error", "text", List.of());
  private static final Alert TENTH = new Alert("a/A.java", 10, "Rule", "error", "text", List.of());

  @TempDir Path folder;

  @Test
  void isWrittenInTheOrderOfLineNumbers() throws IOException {
    Path file = folder.resolve("b-1.txt");

    Expectation.of(LIBRARY, List.of(TENTH, NINTH)).write(file);

    assertThat(Files.readString(file))
        .isEqualTo("a:b:1+c:d:2\na/A.java:9: [Rule] text\na/A.java:10: [Rule] text\n");
  }

  @Test
  void isReadHoweverItWasSaved() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("b-1.txt"), "\uFEFFa:b:1+c:d:2\r\n\r\na/A.java:9: [Rule] text \r\n");

    assertThat(Expectation.read(file)).isEqualTo(Expectation.of(LIBRARY, List.of(NINTH)));
  }

  @Test
  void aFileWithNoLibraryIsNamed() throws IOException {
    Path file = Files.writeString(folder.resolve("b-1.txt"), "");

    assertThat(assertThrows(IOException.class, () -> Expectation.read(file)))
        .hasMessageThat()
        .startsWith(file + " must start with a library");
  }

  @Test
  void aLostAndARepeatedFindingAreBothChanges() {
    Expectation before = Expectation.of(LIBRARY, List.of(NINTH, TENTH));

    assertThat(before.changesIn(Expectation.of(LIBRARY, List.of(TENTH, TENTH))))
        .containsExactly("- " + NINTH, "+ " + TENTH);
  }

  @Test
  void recordsNotesAndTheOtherFaultsOfACause() {
    Alert note = new Alert("a/A.java", 9, "Rule", "note", "text", List.of(11, 12));

    assertThat(Expectation.of(LIBRARY, List.of(note)).findings())
        .containsExactly("a/A.java:9: note [Rule] text Also [11, 12]");
  }
}
