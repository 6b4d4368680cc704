package dev.threadlint.gate.changes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.threadlint.gate.checkout.Repository;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;

/** The commit that a working tree has checked out. */
public final class Head {
  private Head() {}

  /** Its abbreviated id; empty with no repository, no commit or no git, as a check needs none. */
  public static String of(Repository repository) {
    if (!Files.exists(repository.root().resolve(".git"))) {
      return "";
    }
    ProcessBuilder git =
        new ProcessBuilder("git", "rev-parse", "--verify", "--quiet", "--short=12", "HEAD")
            .directory(repository.root().toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    try (InputStream answer = git.start().getInputStream()) {
      return new String(answer.readAllBytes(), UTF_8).strip();
    } catch (IOException noGit) {
      return "";
    }
  }
}
