package dev.threadlint.benchmarks.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** A process that ended well: its wall time, and the file with what it printed. */
public record Execution(double seconds, Path log) {

  /** Runs a command, and shows the process to {@code watcher} ten times a second. */
  static Execution of(List<String> command, Path folder, Path log, Consumer<ProcessHandle> watcher)
      throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    long start = System.nanoTime();
    Process process = builder.start();
    try {
      while (!process.waitFor(100, MILLISECONDS)) {
        watcher.accept(process.toHandle());
      }
    } catch (InterruptedException e) {
      process.destroy();
      Thread.currentThread().interrupt();
      throw new InterruptedIOException(command.get(0) + " was interrupted");
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    if (process.exitValue() != 0) {
      throw new IOException(
          "%s ended with status %d; see %s".formatted(command.get(0), process.exitValue(), log));
    }
    return new Execution(seconds, log);
  }

  /** What the process printed. */
  public String output() throws IOException {
    return new String(Files.readAllBytes(log), UTF_8);
  }
}
