package dev.threadlint.gate.changes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.threadlint.gate.result.AnalysisException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs the {@code git} executable in a working tree. */
final class Git {
  private final Path root;

  Git(Path root) {
    this.root = root;
  }

  /** What a command prints, or nothing if it answers "no" by its exit code 1. */
  Optional<String> ask(String... arguments) throws AnalysisException {
    return output(arguments).map(bytes -> new String(bytes, UTF_8));
  }

  /** What a command prints, as text. */
  String run(String... arguments) throws AnalysisException {
    return new String(bytes(arguments), UTF_8);
  }

  /** What a command prints. */
  byte[] bytes(String... arguments) throws AnalysisException {
    return output(arguments).orElseThrow(() -> failed(arguments[0], "exit code 1"));
  }

  private Optional<byte[]> output(String... arguments) throws AnalysisException {
    List<String> command = new ArrayList<>(List.of("git"));
    command.addAll(List.of(arguments));
    try {
      // Warnings go to a file, so that they neither fill a pipe nor mix with the answer.
      Path errors = Files.createTempFile("threadlint-git", ".txt");
      try {
        Process git =
            new ProcessBuilder(command)
                .directory(root.toFile())
                .redirectError(errors.toFile())
                .start();
        byte[] output = git.getInputStream().readAllBytes();
        return switch (git.waitFor()) {
          case 0 -> Optional.of(output);
          case 1 -> Optional.empty();
          default -> throw failed(arguments[0], new String(Files.readAllBytes(errors), UTF_8));
        };
      } finally {
        Files.deleteIfExists(errors);
      }
    } catch (IOException e) {
      throw new AnalysisException("threadlint.since needs git on the PATH: " + e.getMessage(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new AnalysisException("interrupted while waiting for git", e);
    }
  }

  private AnalysisException failed(String command, String cause) {
    return new AnalysisException(
        "threadlint.since: git " + command + " failed in " + root + ": " + cause.strip());
  }
}
