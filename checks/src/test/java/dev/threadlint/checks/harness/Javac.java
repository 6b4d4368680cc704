package dev.threadlint.checks.harness;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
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

      boolean lombok = false;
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

  /** Writes the classes, and returns the warnings. */
  List<Diagnostic<? extends JavaFileObject>> compile() {
    task.call();
    assertNoErrors();
    return diagnostics.getDiagnostics();
  }

  /** The attributed trees. */
  List<CompilationUnitTree> attribute() {
    List<CompilationUnitTree> trees = new ArrayList<>();
    try {
      task.parse().forEach(trees::add);
      task.analyze();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    assertNoErrors();
    return trees;
  }

  private void assertNoErrors() {
    assertWithMessage("javac's errors")
        .that(
            diagnostics.getDiagnostics().stream()
                .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                .toList())
        .isEmpty();
  }
}
