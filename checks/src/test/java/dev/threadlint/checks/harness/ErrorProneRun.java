package dev.threadlint.checks.harness;

import com.google.errorprone.BaseErrorProneJavaCompiler;
import com.google.errorprone.bugpatterns.BugChecker;
import com.google.errorprone.scanner.ScannerSupplier;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.finding.Cause;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.finding.Hop;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Compiles a build under plain Error Prone, where the rules take their facts from trees. */
public final class ErrorProneRun {
  /** The checks that our jar offers to Error Prone. */
  public static final com.google.common.collect.ImmutableList<Class<? extends BugChecker>> CHECKS =
      ServiceLoader.load(BugChecker.class).stream()
          .map(ServiceLoader.Provider::type)
          .filter(type -> type.getName().startsWith("dev.threadlint."))
          .collect(com.google.common.collect.ImmutableList.toImmutableList());

  private static final ScannerSupplier SCANNER = ScannerSupplier.fromBugCheckerClasses(CHECKS);

  private ErrorProneRun() {}

  /** Writes the build's classes, and returns what was reported, each as {@link #describe} would. */
  public static List<String> compile(Build build, Settings settings, String compilePolicy) {
    List<String> options =
        new ArrayList<>(List.of("-XDcompilePolicy=" + compilePolicy, "--should-stop=ifError=FLOW"));
    for (RuleId rule : RuleId.values()) {
      if (!rule.needsRecording()) {
        options.add("-Xep:" + rule.checkName() + (settings.runs(rule) ? ":WARN" : ":OFF"));
      }
    }
    options.add("-XepOpt:threadlint:showNotes");
    settings.options().forEach(option -> options.add("-XepOpt:threadlint:" + option.key()));
    if (!build.models().isEmpty()) {
      options.add(
          build.models().stream()
              .map(Path::toString)
              .collect(Collectors.joining(",", "-XepOpt:threadlint:models=", "")));
    }
    return build.javac(new BaseErrorProneJavaCompiler(SCANNER), options).compile().stream()
        .filter(diagnostic -> diagnostic.getCode().matches(".*\\.(error.prone|note.proc.messager)"))
        .map(ErrorProneRun::describe)
        .toList();
  }

  /** What users see as one finding, on one line. A note is marked as such. */
  public static String describe(Cause cause) {
    Finding worst = cause.worst();
    return describe(
        worst.location().file(),
        worst.location().line(),
        (worst.isNote() ? "note [" : "[") + worst.rule().checkName() + "] " + cause.describe());
  }

  /** A finding on one line: its file, line, rule, message, chains and remedy. */
  public static String describe(Finding finding) {
    StringBuilder text =
        new StringBuilder("[" + finding.rule().checkName() + "] " + finding.message());
    finding.chains().forEach(chain -> text.append(" via ").append(Hop.describe(chain)));
    return describe(
        finding.location().file(), finding.location().line(), text + " " + finding.remedy());
  }

  private static String describe(Diagnostic<? extends JavaFileObject> diagnostic) {
    String text =
        diagnostic
            .getMessage(Locale.ROOT)
            .replaceFirst("(?s)\\n *Did you mean ('|to remove).*", "");
    String kind = diagnostic.getKind() == Diagnostic.Kind.NOTE ? "note " : "";
    return describe(diagnostic.getSource().getName(), diagnostic.getLineNumber(), kind + text);
  }

  private static String describe(String file, long line, String text) {
    return Path.of(file).getFileName() + ":" + line + " " + text.strip().replaceAll("\\s+", " ");
  }
}
