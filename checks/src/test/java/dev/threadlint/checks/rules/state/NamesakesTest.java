package dev.threadlint.checks.rules.state;

import static com.google.common.truth.Truth.assertThat;

import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules that are named as checks of Error Prone's are, beside those checks. */
class NamesakesTest {
  private static final String FAULTS =
      """
      class Faults {
        volatile int ticks;
        Object lock = new Object();
        Object lazy;
        @com.google.errorprone.annotations.concurrent.GuardedBy("this") int size;
        void tick() { ticks++; }
        void swap() { synchronized (lock) { lock = new Object(); } }
        synchronized void pause() throws Exception { wait(); }
        void box(Long id) { synchronized (id) { toString(); } }
        int size() { return size; }
        void fill() { if (lazy == null) { synchronized (this) { if (lazy == null) { lazy = new Object(); } } } }
      }
      """;

  @TempDir Path folder;

  @Test
  void withTheOriginalsOnOnlyTheyReport() throws IOException {
    assertThat(reported("")).containsExactlyElementsIn(rules().map(RuleId::ruleName).toList());
  }

  @Test
  void withTheOriginalsOffOnlyOursReport() throws IOException {
    String off =
        rules().map(rule -> "-Xep:" + rule.ruleName() + ":OFF").collect(Collectors.joining(" "));

    assertThat(reported(off)).containsExactlyElementsIn(rules().map(RuleId::checkName).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "-Xep:ThreadlintGuardedBy:ERROR, GuardedBy",
    "-Xep:GuardedByChecker:OFF, ThreadlintGuardedBy",
    "-Xep:GuardedBy:OFF -Xep:ThreadlintGuardedBy:OFF, ''",
    "-XepDisableAllChecks, ''",
    "-XepDisableAllChecks -Xep:ThreadlintGuardedBy, ThreadlintGuardedBy",
    "-XepDisableAllChecks -Xep:ThreadlintGuardedBy -Xep:GuardedBy, GuardedBy",
    "-XepDisableAllWarnings -Xep:ThreadlintGuardedBy, GuardedBy"
  })
  void atMostOneOfThePairReports(String flags, String expected) throws IOException {
    assertThat(
            reported(flags).stream()
                .filter(name -> name.endsWith("GuardedBy"))
                .collect(Collectors.joining(" ")))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "GuardedBy, 5",
    "GuardedByChecker, 5",
    "ThreadlintGuardedBy, 5",
    "WaitNotInLoop, 5",
    "all, 0",
    "unchecked, 6"
  })
  void suppressWarningsSilencesWhatItNames(String name, int left) {
    Project project = Project.of("@SuppressWarnings(\"" + name + "\") " + FAULTS);

    assertThat(
            project.findings(
                Stream.concat(rules(), Stream.of(RuleId.INVALID_SUPPRESSION))
                    .toArray(RuleId[]::new)))
        .hasSize(left);
  }

  private static Stream<RuleId> rules() {
    return Stream.of(RuleId.values()).filter(rule -> !rule.namesakes().isEmpty());
  }

  /**
   * The names under which the real Error Prone, with our checks on its path, reports the faults.
   */
  private List<String> reported(String flags) throws IOException {
    Path file = Files.writeString(folder.resolve("Faults.java"), FAULTS);
    return Compiler.javac()
        .withOptions(
            "-XDcompilePolicy=simple",
            "--should-stop=ifError=FLOW",
            "-processorpath",
            System.getProperty("java.class.path"),
            "-proc:none",
            "-Xplugin:ErrorProne " + flags)
        .compile(JavaFileObjects.forResource(file.toUri().toURL()))
        .diagnostics()
        .stream()
        .map(each -> each.getMessage(Locale.ROOT).replaceFirst("(?s)^\\[(\\w+)].*", "$1"))
        .filter(name -> rules().anyMatch(rule -> name.endsWith(rule.ruleName())))
        .toList();
  }
}
