package dev.threadlint.gate.checkout;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class RepositoryTest {
  @TempDir Path folder;

  @Test
  void pathsCountFromTheFolderWithGitEvenIfThatIsAFile() throws IOException {
    Files.writeString(folder.resolve(".git"), "gitdir: elsewhere");
    Path module = Files.createDirectories(folder.resolve("backend/shop"));
    Repository repository = Repository.around(module);
    assertThat(repository.pathOf(Files.createFile(module.resolve("A.java"))))
        .isEqualTo("backend/shop/A.java");
    assertThat(repository.seenFrom(module, "backend/shop/A.java")).isEqualTo("A.java");
  }

  @Test
  void withoutGitPathsCountFromTheStart() throws IOException {
    assertThat(Repository.around(folder).pathOf(Files.createFile(folder.resolve("A.java"))))
        .isEqualTo("A.java");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void symbolicLinksAreResolved() throws IOException {
    Path real = Files.createDirectories(folder.resolve("real/.git")).getParent();
    Path link = Files.createSymbolicLink(folder.resolve("link"), real);
    assertThat(Repository.around(real).pathOf(Files.createFile(link.resolve("A.java"))))
        .isEqualTo("A.java");
  }
}
