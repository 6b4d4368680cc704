package dev.threadlint.benchmarks.project;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LabyrinthTest {
  @TempDir Path folder;

  @Test
  void hasAboutTheLinesThatWereAskedFor() throws IOException {
    assertThat(written(Labyrinth.ofLines(40_000)).lines()).isWithin(1_000).of(40_000);
  }

  @Test
  void hasOneSleepAFault() throws IOException {
    Labyrinth labyrinth = new Labyrinth(3, 20);

    assertThat(filesWith("Thread.sleep", written(labyrinth))).isEqualTo(labyrinth.faults());
  }

  @Test
  void compilesAfterAnEditToOneFile() throws IOException {
    Project project = written(new Labyrinth(2, 30));

    SmallEdit.apply(project);

    String[] sources = project.sources().stream().map(Path::toString).toArray(String[]::new);
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, sources)).isEqualTo(0);
    assertThat(filesWith("onSpinWait", project)).isEqualTo(1);
  }

  private Project written(Labyrinth labyrinth) throws IOException {
    labyrinth.write(folder.resolve(Project.SOURCES));
    return new Project(folder);
  }

  private static int filesWith(String text, Project project) throws IOException {
    int count = 0;
    for (Path source : project.sources()) {
      count += Files.readString(source).contains(text) ? 1 : 0;
    }
    return count;
  }
}
