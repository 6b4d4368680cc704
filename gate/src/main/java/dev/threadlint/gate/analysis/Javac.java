package dev.threadlint.gate.analysis;

import com.sun.source.tree.CompilationUnitTree;
import dev.threadlint.annotations.SuppressThreadlint;
import dev.threadlint.checks.engine.CompiledModule;
import dev.threadlint.checks.engine.Pick;
import dev.threadlint.checks.engine.pruning.LombokMembers;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.checks.model.Models;
import dev.threadlint.gate.request.Compilation;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.result.AnalysisException;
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
  private final Lane side = new Lane(newExecutor(), new Lombok());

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
  public void warmUp(Request request) {
    Future<?> unused =
        main.thread.submit(
            () -> {
              SharedFileManager files = fileManager(request, Path.of(request.classes()));
              JavacRun run = new JavacRun(request, files, List.of(Source.sample()), true, null);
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

  @Override
  Future<Attributed> attribute(Request request, Path classes, List<Candidate> candidates) {
    Lane lane = candidates.stream().anyMatch(each -> Lombok.rewrites(each.source())) ? side : main;
    return lane.thread.submit(
        () -> {
          if (!request.everyFile()) {
            try {
              return attributeNow(lane.lombok, request, classes, candidates, /* pruned= */ true);
            } catch (AnalysisException e) {
              // Only the whole sources, with Lombok, can tell whether the error is the user's.
            }
          }
          return attributeNow(lane.lombok, request, classes, candidates, /* pruned= */ false);
        });
  }

  private Attributed attributeNow(
      Lombok lombok, Request request, Path classes, List<Candidate> candidates, boolean pruned)
      throws IOException, AnalysisException {
    List<Source> sources = candidates.stream().map(Candidate::source).toList();
    Compilation compilation = request.compilation();
    Processor processor =
        pruned
            ? lombok.forWhatItRewrites(compilation, sources)
            : lombok.forAllItChanges(compilation, sources);
    // These sources have classes, so their own compiler took them with any byte order mark.
    JavacRun run = new JavacRun(request, fileManager(request, classes), sources, true, processor);
    List<CompilationUnitTree> units = run.parse();
    if (processor == null && compilation.lombok() != null) {
      for (CompilationUnitTree unit : units) {
        LombokMembers.declare(unit, classes, run.context());
      }
    }
    if (pruned) {
      run.prune(units, candidates.stream().map(Candidate::pick).toList());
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
