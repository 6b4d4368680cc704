package dev.threadlint.docs.manual;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.docs.manual.Example.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Runs javac once over many examples, each in a package of its own. */
public final class ExampleCompiler {
  private static final String CLASS_PATH = System.getProperty("java.class.path");
  private static final Pattern CHECK_NAME = Pattern.compile("\\[(\\w+)] ");

  private final Path folder;
  private final Map<Path, Example> examples = new HashMap<>();

  /** Writes the examples' sources below a folder. */
  public ExampleCompiler(List<Example> examples, Path folder) throws IOException {
    this.folder = folder;
    for (Example example : examples) {
      Path file = packageFolder(example).resolve("Example.java");
      Files.createDirectories(file.getParent());
      // On the first line, so that line numbers stay those of the page's block.
      Files.writeString(file, "package " + example.packageName() + "; " + example.source());
      this.examples.put(file, example);
    }
  }

  /** Where an example's source and classes are. */
  public Path packageFolder(Example example) {
    return folder.resolve(example.packageName().replace('.', '/'));
  }

  /** Writes each example's classes beside its source. */
  public void compile() throws IOException {
    assertWithMessage("javac's diagnostics").that(run("-parameters")).isEmpty();
  }

  /** The findings of all rules, as a user's own Error Prone compile gives them. */
  public ListMultimap<Example, Report> analyse() throws IOException {
    ListMultimap<Example, Report> reports = ArrayListMultimap.create();
    Path bans =
        Files.writeString(folder.resolve("bans.model"), RulePage.of(RuleId.FORBIDDEN_CALL).model());
    for (Diagnostic<? extends JavaFileObject> diagnostic :
        run(
            "-processorpath",
            CLASS_PATH,
            "-XDcompilePolicy=simple",
            "--should-stop=ifError=FLOW",
            "-Xplugin:ErrorProne -XepOpt:threadlint:preset=strict -XepOpt:threadlint:models="
                + bans)) {
      // After any other error, Error Prone skips the remaining files, which would then look clean.
      assertWithMessage("%s", diagnostic).that(diagnostic.getCode()).endsWith(".error.prone");
      Matcher check = CHECK_NAME.matcher(diagnostic.getMessage(Locale.ROOT));
      assertWithMessage("%s", diagnostic).that(check.lookingAt()).isTrue();
      Example example = examples.get(Path.of(diagnostic.getSource().toUri()));
      RuleId.named(check.group(1))
          .filter(rule -> rule != RuleId.FORBIDDEN_CALL || example.rule() == rule)
          .ifPresent(rule -> reports.put(example, new Report(rule, diagnostic.getLineNumber())));
    }
    return reports;
  }

  private List<Diagnostic<? extends JavaFileObject>> run(String... extra) throws IOException {
    List<String> options = new ArrayList<>(List.of(extra));
    options.addAll(List.of("-cp", CLASS_PATH, "-proc:none", "-Xmaxerrs", "0", "-Xmaxwarns", "0"));
    options.add("-Xlint:-synchronization"); // The fault that LockOnBoxedPrimitive shows.
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
      var sources = files.getJavaFileObjectsFromPaths(examples.keySet().stream().sorted().toList());
      javac.getTask(null, files, diagnostics, options, null, sources).call();
    }
    return diagnostics.getDiagnostics();
  }
}
