package dev.threadlint.gate.worker;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.threadlint.gate.request.Jdk;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassArchiveTest {
  private static final String WRITE = "-XX:ArchiveClassesAtExit=";

  @TempDir Path folder;
  private Path archives;
  private Path jar;

  @BeforeEach
  void layOutAJdk() throws IOException {
    Files.createFile(Files.createDirectories(folder.resolve("lib/server")).resolve("classes.jsa"));
    jar = Files.createFile(folder.resolve("tool.jar"));
    archives = folder.resolve("archives");
    assumeTrue(!archives.toString().contains(File.pathSeparator));
  }

  @Test
  void aDraftIsReadOnlyOnceItIsPublished() throws IOException {
    ClassArchive first = drafted();
    assertThat(archive().isBeingWritten()).isTrue();

    first.publish();

    assertThat(archive().jvmArguments().toString()).contains("-XX:SharedArchiveFile=");
  }

  @Test
  void twoBuildsAtOnceLeaveOneArchive() throws IOException {
    for (ClassArchive each : List.of(drafted(), drafted())) {
      each.publish();
      each.dropDraft();
    }

    assertThat(archives.toFile().list()).hasLength(1);
  }

  @Test
  void aChangedJarGetsAnArchiveOfItsOwn() throws IOException {
    drafted().publish();

    Files.writeString(jar, "rebuilt");

    assertThat(archive().isBeingWritten()).isTrue();
  }

  @Test
  void anArchiveWhoseWorkerDiedIsMadeAnew() throws IOException {
    drafted().publish();

    archive().distrust();

    assertThat(archive().isBeingWritten()).isTrue();
  }

  @Test
  void oldArchivesAndTheDraftsOfKilledWorkersDoNotPileUp() throws IOException {
    Files.createDirectories(archives);
    for (int i = 0; i < 20; i++) {
      Files.setLastModifiedTime(
          Files.createFile(archives.resolve(i + ".draft")), FileTime.fromMillis(i * 1000L));
    }

    drafted().publish();

    assertThat(archives.toFile().list()).hasLength(6);
    assertThat(archive().isBeingWritten()).isFalse();
  }

  @Test
  void aRepositoryThatCannotBeWrittenMeansNoArchive() {
    archives = jar.resolve("below a file");

    assertThat(archive().jvmArguments()).isEmpty();
  }

  @Test
  void aJdkWithoutItsOwnArchiveGetsNone() throws IOException {
    Files.delete(folder.resolve("lib/server/classes.jsa"));

    assertThat(archive().jvmArguments()).isEmpty();
  }

  private ClassArchive drafted() throws IOException {
    ClassArchive archive = archive();
    Files.createFile(Path.of(archive.jvmArguments().get(0).substring(WRITE.length())));
    return archive;
  }

  private ClassArchive archive() {
    return new ClassArchive(
        new WorkerCommand(new Jdk(folder, 17), List.of(jar.toFile()), List.of(), archives));
  }
}
