package dev.threadlint.gradle;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.threadlint.gate.files.Json;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Part;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A check that a build is to run.
 *
 * @param task its path, as the build's events have it
 * @param file where it leaves its outcome, or Gradle restores it
 */
record PlannedCheck(String task, Part part, String buildFolder, String file, boolean failAtEnd) {
  Outcome outcome() throws IOException {
    return Json.read(Files.readString(Path.of(file)), Outcome.class);
  }

  void store(Outcome outcome) throws IOException {
    Files.write(Path.of(file), Json.write(outcome).getBytes(UTF_8));
  }
}
