package dev.threadlint.gate.analysis;

import dev.threadlint.gate.request.Compilation;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.result.AnalysisException;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Compiles sources into an overlay. All other types come from class files. */
public final class Javac {
  /** javac recurses once for each operand of a long expression. The pages are only reserved. */
  public static final long STACK_BYTES = 256L << 20;

  private static final List<String> OPTIONS =
      List.of("-implicit:none", "-g", "-nowarn", "-Xlint:none", "-Xmaxerrs", "0");

  private final Lombok lombok = new Lombok();

  /** An error, with its source unless it is about the options or the class path. */
  record Problem(@Nullable Source source, String message) {}

  /** Compiles against the classes that are already in the request's overlay. */
  List<Problem> compile(Request request, List<Source> sources)
      throws IOException, AnalysisException {
    if (sources.isEmpty()) {
      return List.of();
    }
    Compilation compilation = request.compilation();
    Processor processor = lombok.processorFor(compilation, sources);
    List<String> options = new ArrayList<>(OPTIONS);
    options.addAll(compilation.options());
    if (processor == null) {
      options.add("-proc:none");
    }
    Map<String, Source> byPath = new HashMap<>();
    List<JavaFileObject> inputs = new ArrayList<>();
    for (Source source : sources) {
      byPath.put(source.path(), source);
      inputs.add(new Input(source, compilation.acceptsByteOrderMark()));
    }
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    boolean compiled;
    try (StandardJavaFileManager files = compiler.getStandardFileManager(diagnostics, null, null)) {
      List<Path> classPath = ModuleAnalysis.paths(request.classPath());
      classPath.add(0, request.overlay());
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
      files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(request.overlay()));
      JavaCompiler.CompilationTask task;
      try {
        task = compiler.getTask(Writer.nullWriter(), files, diagnostics, options, null, inputs);
      } catch (IllegalArgumentException e) {
        return List.of(
            new Problem(
                null,
                "javac %s refuses the project's options %s: %s"
                    .formatted(
                        Runtime.version().feature(), compilation.options(), e.getMessage())));
      }
      task.setLocale(Locale.ROOT);
      if (processor != null) {
        task.setProcessors(List.of(processor));
      }
      compiled = task.call();
    }
    List<Problem> problems = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> each : diagnostics.getDiagnostics()) {
      if (each.getKind() == Diagnostic.Kind.ERROR) {
        String path = each.getSource() == null ? "" : each.getSource().getName();
        String place = path.isEmpty() ? "" : path + ":" + each.getLineNumber() + ": ";
        String message = each.getMessage(Locale.ROOT).replace("\n", "\n  ");
        problems.add(new Problem(byPath.get(path), place + message));
      }
    }
    return compiled || !problems.isEmpty()
        ? problems
        : List.of(new Problem(null, "javac crashed."));
  }

  /** The text that was fingerprinted, whatever the file holds by now. */
  private static final class Input extends SimpleJavaFileObject {
    private final Source source;
    private final boolean skipsByteOrderMark;

    Input(Source source, boolean skipsByteOrderMark) {
      super(new File(source.path()).toURI(), Kind.SOURCE);
      this.source = source;
      this.skipsByteOrderMark = skipsByteOrderMark;
    }

    @Override
    public String getName() {
      return source.path();
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      String text = source.text();
      return skipsByteOrderMark && text.startsWith("\uFEFF") ? " " + text.substring(1) : text;
    }
  }
}
