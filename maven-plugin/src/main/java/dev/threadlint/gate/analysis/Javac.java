package dev.threadlint.gate.analysis;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.tools.javac.api.JavacTool;
import dev.threadlint.checks.engine.CompiledModule;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.result.AnalysisException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** The worker's javac. It serves many modules, and opens each jar that they share only once. */
public final class Javac extends Frontend {
  /** The trees of this much source text, some 100,000 lines, are in memory at a time. */
  private static final int BATCH_CHARS = 4_000_000;

  private final Map<List<String>, StandardJavaFileManager> fileManagers = new HashMap<>();
  private final Lombok lombok = new Lombok();

  @Override
  void prepare(Request request) {}

  @Override
  void compile(Request request, List<Source> sources) throws IOException, AnalysisException {
    StandardJavaFileManager files = fileManager(request, request.overlay());
    files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(request.overlay()));
    try {
      boolean skipMark = request.compilation().acceptsByteOrderMark();
      new JavacRun(request, files, sources, skipMark, lombok).generate();
    } finally {
      files.setLocation(StandardLocation.CLASS_OUTPUT, null);
    }
  }

  @Override
  Map<Source, FileResult> analyse(
      Request request, Path classes, CompiledModule module, List<Candidate> candidates)
      throws IOException, AnalysisException {
    StandardJavaFileManager files = fileManager(request, classes);
    Map<Source, FileResult> results = new HashMap<>();
    for (List<Candidate> batch : batches(candidates)) {
      List<Source> sources = new ArrayList<>();
      for (Candidate candidate : batch) {
        sources.add(candidate.source());
      }
      // These sources have classes, so their own compiler took them with any byte order mark.
      JavacRun run = new JavacRun(request, files, sources, true, lombok);
      List<CompilationUnitTree> units = run.parse();
      for (int i = 0; i < batch.size(); i++) {
        CompiledModule.prune(units.get(i), batch.get(i).pick(), run.context());
      }
      run.attribute();
      for (int i = 0; i < batch.size(); i++) {
        results.put(
            sources.get(i), module.analyse(units.get(i), run.context(), batch.get(i).classes()));
      }
    }
    return results;
  }

  private static List<List<Candidate>> batches(List<Candidate> candidates) {
    List<List<Candidate>> batches = new ArrayList<>();
    int room = 0;
    for (Candidate candidate : candidates) {
      if (room <= 0) {
        batches.add(new ArrayList<>());
        room = BATCH_CHARS;
      }
      batches.get(batches.size() - 1).add(candidate);
      room -= candidate.source().text().length();
    }
    return batches;
  }

  /**
   * A file manager keeps the platform that its first task chose, so each set of options has one.
   */
  private StandardJavaFileManager fileManager(Request request, Path classes) throws IOException {
    StandardJavaFileManager files =
        fileManagers.computeIfAbsent(
            request.compilation().options(),
            options -> JavacTool.create().getStandardFileManager(null, Locale.ROOT, null));
    List<Path> classPath = ModuleAnalysis.paths(request.classPath());
    classPath.add(0, classes);
    files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
    files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    return files;
  }
}
