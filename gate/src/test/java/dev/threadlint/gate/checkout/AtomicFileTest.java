package dev.threadlint.gate.checkout;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class AtomicFileTest {
  @TempDir Path folder;

  @Test
  void readerOfTheOldFileSeesAllOfIt() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "old");
    try (InputStream reader = Files.newInputStream(file)) {
      AtomicFile.write(file, "newer".getBytes(UTF_8));
      assertThat(new String(reader.readAllBytes(), UTF_8)).isEqualTo("old");
    }
    assertThat(Files.readString(file)).isEqualTo("newer");
  }

  @Test
  void keepsLinksAndPermissions() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-x---"));
    AtomicFile.write(Files.createSymbolicLink(folder.resolve("link"), file), "new".getBytes(UTF_8));
    assertThat(Files.readString(file)).isEqualTo("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rwxr-x---");
  }

  @Test
  void failedWriteLeavesNoDraft() throws IOException {
    Path occupied = Files.createDirectories(folder.resolve("a/b")).getParent();
    assertThrows(IOException.class, () -> AtomicFile.write(occupied, new byte[1]));
    assertThat(folder.toFile().list()).asList().containsExactly("a");
  }
}
