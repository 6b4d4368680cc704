package dev.threadlint.libraries;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.threadlint.checks.catalog.Level;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.driver.ClassSummary;
import dev.threadlint.checks.driver.CompiledModule;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.model.Models;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the rules about blocking on model-labelled calls of the real libraries. A line that ends in
 * {@code // finding: TEXT} must have a finding with that text in its message. No other line may
 * have a finding or a note.
 */
class LibraryCasesTest {
  private static final Pattern MARKER = Pattern.compile("// finding: (.*)$");
  private static final Settings SETTINGS =
      new Settings(
          Map.of(
              RuleId.BLOCKING_IN_SYNCHRONIZED,
              Level.ERROR,
              RuleId.REMOTE_CALL_IN_TRANSACTION,
              Level.ERROR,
              RuleId.UNLOCK_BEFORE_COMMIT,
              Level.ERROR),
          Set.of(),
          LocalDate.of(2030, 1, 1));

  @TestFactory
  List<DynamicTest> eachFileHasItsFindingsAndNoOther(@TempDir Path classes) throws IOException {
    List<Path> sources;
    try (Stream<Path> files = Files.list(Path.of(System.getProperty("cases", "cases")))) {
      sources = files.sorted().toList();
    }
    assertThat(sources).isNotEmpty();
    compile(sources, classes);

    List<DynamicTest> tests = new ArrayList<>();
    try (CompiledModule module =
        CompiledModule.open(
            List.of(classes), Libraries.jars(), 17, Models.load(List.of()), SETTINGS)) {
      for (Path source : sources) {
        String name = source.getFileName().toString();
        List<String> own =
            module.classes().stream()
                .filter(type -> type.sourceFile().equals(name))
                .map(ClassSummary::name)
                .toList();
        List<Finding> findings = module.result(module.check(own), name).findings();
        tests.add(dynamicTest(name, () -> check(Files.readAllLines(source), findings)));
      }
    }
    return tests;
  }

  private static void compile(List<Path> sources, Path classes) {
    String classPath =
        Libraries.jars().stream().map(Path::toString).collect(joining(File.pathSeparator));
    String[] arguments =
        Stream.concat(
                Stream.of("-g", "-proc:none", "-nowarn", "-cp", classPath, "-d", classes),
                sources.stream())
            .map(Object::toString)
            .toArray(String[]::new);
    StringWriter errors = new StringWriter();
    PrintWriter out = new PrintWriter(errors);
    int status = ToolProvider.findFirst("javac").orElseThrow().run(out, out, arguments);
    assertWithMessage("%s", errors).that(status).isEqualTo(0);
  }

  private static void check(List<String> lines, List<Finding> findings) {
    List<String> wrong = new ArrayList<>();
    for (int number = 1; number <= lines.size(); number++) {
      int here = number;
      String line = lines.get(number - 1);
      List<String> found =
          findings.stream()
              .filter(finding -> finding.location().line() == here)
              .map(finding -> finding.isNote() ? "a note" : finding.message())
              .toList();
      Matcher marker = MARKER.matcher(line);
      if (marker.find()
          ? found.stream().noneMatch(message -> message.contains(marker.group(1)))
          : !found.isEmpty()) {
        wrong.add(line.strip() + " has " + found);
      }
    }
    assertWithMessage("%s", String.join("\n", wrong)).that(wrong.size()).isEqualTo(0);
  }
}
