package dev.threadlint.benchmarks.command;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import dev.threadlint.benchmarks.project.Library;
import dev.threadlint.benchmarks.tool.Alert;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A library and its findings. As a file: the coordinates, then one finding a line, sorted. */
record Expectation(Library library, List<String> findings) {
  static Expectation of(Library library, List<Alert> alerts) {
    return new Expectation(
        library,
        alerts.stream().sorted(Alert.ORDER).map(alert -> alert.toString().strip()).toList());
  }

  static Expectation read(Path file) throws IOException {
    List<String> lines =
        Files.readString(file)
            .replace("\uFEFF", "")
            .lines()
            .map(String::strip)
            .filter(line -> !line.isEmpty())
            .toList();
    try {
      Library library = Library.parse(lines.isEmpty() ? "" : lines.get(0));
      return new Expectation(library, lines.subList(1, lines.size()));
    } catch (IllegalArgumentException e) {
      throw new IOException(file + " must start with a library: " + e.getMessage(), e);
    }
  }

  void write(Path file) throws IOException {
    Files.writeString(
        file, library + "\n" + String.join("", findings.stream().map(f -> f + "\n").toList()));
  }

  /** The findings that are gone, each after a minus, then the new ones, each after a plus. */
  List<String> changesIn(Expectation actual) {
    Multiset<String> before = LinkedHashMultiset.create(findings);
    Multiset<String> after = LinkedHashMultiset.create(actual.findings);
    return Stream.concat(
            Multisets.difference(before, after).stream().map(finding -> "- " + finding),
            Multisets.difference(after, before).stream().map(finding -> "+ " + finding))
        .toList();
  }
}
