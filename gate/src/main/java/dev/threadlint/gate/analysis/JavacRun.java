package dev.threadlint.gate.analysis;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.tools.javac.api.JavacTool;
import com.sun.tools.javac.main.JavaCompiler;
import com.sun.tools.javac.util.Context;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.result.AnalysisException;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import org.jspecify.annotations.Nullable;

/** One javac task over some sources. All other types come from class files. */
final class JavacRun {
  private static final int ERRORS_SHOWN = 10;
  private static final List<String> OPTIONS =
      List.of(
          "-implicit:none",
          "-g",
          "-nowarn",
          "-Xlint:none",
          "-XDcompilePolicy=simple",
          "--should-stop=ifError=FLOW",
          "-Xmaxerrs",
          "0");

  private final List<String> errors = new ArrayList<>();
  private final Context context = new Context();
  private final JavacTask task;
  private final boolean processed;

  JavacRun(
      Request request,
      StandardJavaFileManager files,
      List<Source> sources,
      boolean skipByteOrderMark,
      @Nullable Processor processor)
      throws AnalysisException {
    List<String> options = new ArrayList<>(OPTIONS);
    options.addAll(request.compilation().options());
    processed = processor != null;
    if (!processed) {
      options.add("-proc:none");
    }
    List<JavaFileObject> inputs = new ArrayList<>();
    for (Source source : sources) {
      inputs.add(
          new Input(
              source.path(), skipByteOrderMark ? source.withoutByteOrderMark() : source.text()));
    }
    try {
      task =
          JavacTool.create()
              .getTask(Writer.nullWriter(), files, this::note, options, null, inputs, context);
    } catch (IllegalArgumentException e) {
      throw new AnalysisException(
          "javac %s refuses the project's options %s: %s"
              .formatted(
                  Runtime.version().feature(), request.compilation().options(), e.getMessage()),
          e);
    }
    task.setLocale(Locale.ROOT);
    if (processor != null) {
      task.setProcessors(List.of(processor));
    } else {
      task.addTaskListener(new SkippingComments());
    }
  }

  Context context() {
    return context;
  }

  /** Writes the class files. */
  void generate() throws IOException, AnalysisException {
    task.generate();
    requireNoErrors();
  }

  private void note(Diagnostic<? extends JavaFileObject> diagnostic) {
    if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
      JavaFileObject file = diagnostic.getSource();
      String place = file == null ? "" : file.getName() + ":" + diagnostic.getLineNumber() + ": ";
      errors.add(place + diagnostic.getMessage(Locale.ROOT).replace("\n", "\n  "));
    }
  }

  private void requireNoErrors() throws AnalysisException {
    if (!errors.isEmpty()) {
      int hidden = errors.size() - ERRORS_SHOWN;
      throw new AnalysisException(
          "The sources do not compile:\n  "
              + String.join("\n  ", hidden > 0 ? errors.subList(0, ERRORS_SHOWN) : errors)
              + (hidden > 0 ? "\n  and " + hidden + " more errors" : ""));
    }
  }

  /** A task has javac keep all comments, which only a processor could read. */
  private final class SkippingComments implements TaskListener {
    @Override
    public void started(TaskEvent event) {
      JavaCompiler.instance(context).keepComments = false;
    }
  }

  /** The text that was fingerprinted and picked from, whatever the file holds by now. */
  private static final class Input extends SimpleJavaFileObject {
    private final File path;
    private final String text;

    Input(File path, String text) {
      super(path.toURI(), Kind.SOURCE);
      this.path = path;
      this.text = text;
    }

    @Override
    public String getName() {
      return path.getPath();
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }
  }
}
