package dev.threadlint.benchmarks.command;

import dev.threadlint.benchmarks.project.Library;
import dev.threadlint.benchmarks.tool.Gate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Makes every change in the rules' behaviour on real code a diff to review. */
@Command(name = "regression", description = "Compares the findings with benchmarks/expected.")
public final class Regression extends Benchmark {
  private final Path folder = workspace.checkout().resolve("benchmarks/expected");

  @Parameters(paramLabel = "LIBRARY", description = "Only these, instead of all that have a file.")
  private List<Library> libraries = List.of();

  @Option(names = "--update", description = "Accept the findings: write the files anew.")
  private boolean update;

  @Override
  boolean run() throws IOException {
    boolean same = true;
    Files.createDirectories(folder);
    for (Library library : libraries.isEmpty() ? pinned() : libraries) {
      Path file = folder.resolve(library.name() + ".txt");
      if (!update && !Files.exists(file)) {
        throw new IOException(file + " does not exist; write it with --update");
      }
      Expectation expected =
          Files.exists(file) ? Expectation.read(file) : new Expectation(library, List.of());
      Expectation actual = analyse(library.extras().isEmpty() ? expected.library() : library);
      List<String> changes = expected.changesIn(actual);
      System.out.printf(
          "%s: %d findings and notes, %d lines differ%n",
          library.name(), actual.findings().size(), changes.size());
      if (update) {
        actual.write(file);
      } else {
        changes.forEach(System.out::println);
        same &= changes.isEmpty();
      }
    }
    return same;
  }

  private Expectation analyse(Library library) throws IOException {
    Gate gate =
        new Gate(
            workspace,
            workspace.published(library),
            Map.of("threadlint.preset", "strict", "threadlint.showNotes", "true"));
    gate.cold();
    return Expectation.of(library, gate.alerts());
  }

  private List<Library> pinned() throws IOException {
    List<Library> pinned = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.filter(f -> f.toString().endsWith(".txt")).sorted().toList()) {
        pinned.add(Expectation.read(file).library());
      }
    }
    if (pinned.isEmpty()) {
      throw new IOException(folder + " pins no library; add one with --update LIBRARY");
    }
    return pinned;
  }
}
