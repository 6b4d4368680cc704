package dev.threadlint.gate.analysis;

import com.sun.source.tree.CompilationUnitTree;
import dev.threadlint.annotations.SuppressThreadlint;
import dev.threadlint.checks.engine.CompiledModule;
import dev.threadlint.checks.engine.Pick;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.checks.model.Models;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.result.AnalysisException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import javax.tools.StandardLocation;

/**
 * The worker's javac. It serves many modules, and opens each jar that they share only once. Batches
 * that need Lombok have a thread of their own, beside that of all other work.
 */
public final class Javac extends Frontend {
  /** javac recurses once for each operand of a long expression. The pages are only reserved. */
  public static final long STACK_BYTES = 256L << 20;

  private final ExecutorService thread = newExecutor();
  private final ExecutorService lombokThread = newExecutor();
  private final Map<List<String>, SharedFileManager> fileManagers = new HashMap<>();
  private final Lombok lombok = new Lombok();

  /** Loads what every request needs, while the first is still on its way. */
  @SuppressThreadlint(
      value = "IgnoredAsyncFailure",
      reason = "The analysis meets the same failure, and reports it.")
  public void load() {
    Future<?> unused =
        thread.submit(() -> List.of(Models.load(List.of()), new SharedFileManager()));
  }

  /** Loads javac, the request's jars and the rules while the caller reads the classes. */
  @SuppressThreadlint(
      value = "IgnoredAsyncFailure",
      reason = "The analysis meets the same failure, and reports it.")
  public void warmUp(Request request) {
    Future<?> unused =
        thread.submit(
            () -> {
              SharedFileManager files = fileManager(request, Path.of(request.classes()));
              JavacRun run = new JavacRun(request, files, List.of(Source.sample()), true, lombok);
              CompilationUnitTree sample = run.parse().get(0);
              run.attribute();
              try (CompiledModule empty =
                  CompiledModule.open(
                      List.of(), List.of(), Models.load(List.of()), request.settings())) {
                return empty.analyse(sample, run.context(), List.of(), Pick.EVERYTHING.rules());
              }
            });
  }

  @Override
  void require() {}

  @Override
  Future<?> compile(Request request, List<Source> sources) {
    return thread.submit(
        () -> {
          SharedFileManager files = fileManager(request, request.overlay());
          files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(request.overlay()));
          try {
            boolean skipMark = request.compilation().acceptsByteOrderMark();
            new JavacRun(request, files, sources, skipMark, lombok).generate();
          } finally {
            files.setLocation(StandardLocation.CLASS_OUTPUT, null);
          }
          return null;
        });
  }

  @Override
  Future<Attributed> attribute(Request request, Path classes, List<Candidate> candidates)
      throws IOException {
    boolean processed = Lombok.isNeeded(request.compilation(), sourcesOf(candidates));
    return (processed ? lombokThread : thread)
        .submit(
            () -> {
              try {
                return attributeNow(request, classes, candidates, /* pruned= */ true);
              } catch (AnalysisException e) {
                // Only the whole sources can tell whether the error is the user's.
                return attributeNow(request, classes, candidates, /* pruned= */ false);
              }
            });
  }

  private Attributed attributeNow(
      Request request, Path classes, List<Candidate> candidates, boolean pruned)
      throws IOException, AnalysisException {
    List<Source> sources = sourcesOf(candidates);
    List<Pick> picks = new ArrayList<>();
    for (Candidate candidate : candidates) {
      picks.add(candidate.pick());
    }
    // These sources have classes, so their own compiler took them with any byte order mark.
    JavacRun run = new JavacRun(request, fileManager(request, classes), sources, true, lombok);
    List<CompilationUnitTree> units = run.parse();
    if (pruned) {
      run.prune(units, picks);
    }
    run.attribute();
    return module -> {
      Map<Source, FileResult> results = new HashMap<>();
      for (int i = 0; i < units.size(); i++) {
        Candidate candidate = candidates.get(i);
        results.put(
            candidate.source(),
            module.analyse(
                units.get(i), run.context(), candidate.classes(), candidate.pick().rules()));
      }
      return results;
    };
  }

  private static List<Source> sourcesOf(List<Candidate> candidates) {
    return candidates.stream().map(Candidate::source).toList();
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
