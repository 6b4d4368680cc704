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
    List<String> command = new ArrayList<>(List.of("git", "-c", "core.quotePath=false"));
    command.addAll(List.of(arguments));
    try {
      // Warnings go to a file, so that they neither fill a pipe nor mix with the answer.
      Path errors = Files.createTempFile("threadlint-git", ".txt");
      try {
        ProcessBuilder builder =
            new ProcessBuilder(command).directory(root.toFile()).redirectError(errors.toFile());
        // It would override --unified.
        builder.environment().remove("GIT_DIFF_OPTS");
        Process git = builder.start();
        String output = new String(git.getInputStream().readAllBytes(), UTF_8);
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

  /** What a command prints. */
  String run(String... arguments) throws AnalysisException {
    return ask(arguments).orElseThrow(() -> failed(arguments[0], "exit code 1"));
  }

  private AnalysisException failed(String command, String cause) {
    return new AnalysisException(
        "threadlint.since: git " + command + " failed in " + root + ": " + cause.strip());
  }
}
