package dev.threadlint.gate.analysis;

import dev.threadlint.annotations.SuppressThreadlint;
import dev.threadlint.checks.model.Models;
import dev.threadlint.gate.request.Request;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import javax.annotation.processing.Processor;
import javax.tools.StandardLocation;

/**
 * The worker's javac. It serves many modules, and opens each jar that they share only once. Batches
 * that Lombok rewrites have a thread of their own, beside that of all other work.
 */
public final class Javac extends Frontend {
  /** javac recurses once for each operand of a long expression. The pages are only reserved. */
  public static final long STACK_BYTES = 256L << 20;

  private final Lane main = new Lane(newExecutor(), new Lombok());

  private final Map<List<String>, SharedFileManager> fileManagers = new HashMap<>();

  /** Lombok keeps state in static fields, so each thread has its own copy. */
  private record Lane(ExecutorService thread, Lombok lombok) {}

  /** Loads what every request needs, while the first is still on its way. */
  @SuppressThreadlint(
      value = "IgnoredAsyncFailure",
      reason = "The analysis meets the same failure, and reports it.")
  public void load() {
    Future<?> unused =
        main.thread.submit(() -> List.of(Models.load(List.of()), new SharedFileManager()));
  }

  /** Loads javac, the request's jars and the rules while the caller reads the classes. */
  @SuppressThreadlint(
      value = "IgnoredAsyncFailure",
      reason = "The analysis meets the same failure, and reports it.")
  @Override
  void require() {}

  @Override
  Future<?> compile(Request request, List<Source> sources) {
    return main.thread.submit(
        () -> {
          SharedFileManager files = fileManager(request, request.overlay());
          files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(request.overlay()));
          try {
            boolean skipMark = request.compilation().acceptsByteOrderMark();
            Processor processor = main.lombok.forAllItChanges(request.compilation(), sources);
            new JavacRun(request, files, sources, skipMark, processor).generate();
          } finally {
            files.setLocation(StandardLocation.CLASS_OUTPUT, null);
          }
          return null;
        });
  }

  /**
   * A file manager keeps the platform that its first task chose, so each set of options has one.
   */
  private synchronized SharedFileManager fileManager(Request request, Path classes)
      throws IOException {
    SharedFileManager files =
        fileManagers.computeIfAbsent(
            request.compilation().options(), options -> new SharedFileManager());
    List<Path> classPath = ModuleAnalysis.paths(request.classPath());
    classPath.add(0, classes);
    files.use(classPath);
    return files;
  }

  @SuppressThreadlint(
      value = "UnboundedExecutor",
      reason = "Pipeline waits once it has four batches under way.")
  private static ExecutorService newExecutor() {
    return Executors.newSingleThreadExecutor(Javac::newThread);
  }

  private static Thread newThread(Runnable work) {
    Thread thread = new Thread(null, work, "javac", STACK_BYTES);
    thread.setDaemon(true);
    return thread;
  }
}
