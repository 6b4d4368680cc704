package dev.threadlint.checks.harness;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.tools.javac.api.BasicJavacTask;
import com.sun.tools.javac.util.Context;
import dev.threadlint.checks.engine.Pick;
import dev.threadlint.checks.engine.pruning.Pruner;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** One run of javac in this JVM. */
final class Javac {
  /** The libraries that sources under test may use. */
  static final List<Path> LIBRARIES =
      Splitter.on(File.pathSeparatorChar)
          .omitEmptyStrings()
          .splitToStream(System.getProperty("java.class.path"))
          .map(Path::of)
          .toList();

  static final JavaCompiler SYSTEM = ToolProvider.getSystemJavaCompiler();

  /** Shared, because indexing the libraries takes longer than compiling a snippet. */
  private static final StandardJavaFileManager FILES =
      SYSTEM.getStandardFileManager(null, Locale.ROOT, UTF_8);

  private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
  private final JavacTask task;
  private boolean lombok;

  Javac(
      JavaCompiler compiler,
      List<Path> sources,
      List<Path> classPath,
      Path output,
      List<String> options) {
    List<String> all = new ArrayList<>(options);
    all.addAll(
        List.of(
            "-implicit:none", "-Xlint:-options", "-Xmaxwarns", "0", "--should-stop=ifError=FLOW"));
    if (options.stream().noneMatch(option -> option.startsWith("-g:"))) {
      all.add("-g"); // As Maven does.
    }
    try {
      FILES.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
      FILES.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
      FILES.setLocationFromPaths(
          StandardLocation.CLASS_OUTPUT, List.of(Files.createDirectories(output)));

      for (Path source : sources) {
        lombok |= Files.readString(source).contains("lombok");
      }
      task =
          (JavacTask)
              compiler.getTask(
                  null, FILES, diagnostics, all, null, FILES.getJavaFileObjectsFromPaths(sources));
      task.setProcessors(lombok ? List.of(lombok()) : List.of());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Processor lombok() {
    return ServiceLoader.load(Processor.class).stream()
        .filter(provider -> provider.type().getName().startsWith("lombok."))
        .findFirst()
        .orElseThrow()
        .get();
  }

  Context context() {
    return ((BasicJavacTask) task).getContext();
  }

  /** Writes the classes, and returns the warnings. */
  List<Diagnostic<? extends JavaFileObject>> compile() {
    task.call();
    assertNoErrors(code -> false);
    return diagnostics.getDiagnostics();
  }

  /** The attributed trees. Each is first cut down to its pick. */
  List<CompilationUnitTree> attribute(Function<CompilationUnitTree, Pick> pick) {
    List<CompilationUnitTree> trees = new ArrayList<>();
    try {
      task.parse().forEach(trees::add);
      Pruner.prune(trees, trees.stream().map(pick).toList(), context(), lombok);
      task.analyze();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    assertNoErrors(Pruner::isOwnError);
    return trees;
  }

  private void assertNoErrors(Predicate<String> expectedCode) {
    assertWithMessage("javac's errors")
        .that(
            diagnostics.getDiagnostics().stream()
                .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                .filter(each -> !expectedCode.test(each.getCode()))
                .toList())
        .isEmpty();
  }
}
