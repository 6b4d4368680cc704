package dev.threadlint.gate.analysis;

import dev.threadlint.checks.engine.CompiledModule;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.checks.model.Models;
import dev.threadlint.gate.cache.CacheFile;
import dev.threadlint.gate.cache.Keys;
import dev.threadlint.gate.cache.LastRun;
import dev.threadlint.gate.files.FileTree;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.request.SourceFile;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.Coverage;
import dev.threadlint.gate.result.ModuleResult;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run over a module: brings its classes up to date, picks sources, and has them analysed. */
public final class ModuleAnalysis implements AutoCloseable {
  private final Request request;
  private final Keys keys;
  private final Frontend frontend;
  private final Models models;
  private final CacheFile<LastRun> lastRunFile;
  private final @Nullable LastRun lastRun;
  private final List<Source> sources = new ArrayList<>();
  private Path classes;
  private CompiledModule module;

  private ModuleAnalysis(Request request, Keys keys, Frontend frontend) {
    this.request = request;
    this.keys = keys;
    this.frontend = frontend;
    models = Models.load(paths(request.models()));
    lastRunFile = LastRun.file(request, keys);
    lastRun = lastRunFile.read();
    classes = Path.of(request.classes());
    module = open(classes);
  }

  /** Analyses a module to the end. */
  public static ModuleResult run(Request request, Keys keys, Frontend frontend)
      throws AnalysisException {
    try (ModuleAnalysis analysis = new ModuleAnalysis(request, keys, frontend)) {
      return analysis.result();
    } catch (NoJavac.Needed e) {
      throw e;
    } catch (IOException
        | RuntimeException
        | LinkageError
        | AssertionError
        | StackOverflowError e) {
      throw Failures.explain(e);
    }
  }

  /** The result of a module that needs no javac; null at the first sign that it does. */
  public static @Nullable ModuleResult runWithoutJavac(Request request, Keys keys)
      throws AnalysisException {
    try {
      return run(request, keys, new NoJavac());
    } catch (NoJavac.Needed e) {
      return null;
    }
  }

  @Override
  public void close() {
    module.close();
  }

  private ModuleResult result() throws IOException, AnalysisException {
    Charset encoding = Charset.forName(request.compilation().encoding());
    for (SourceFile file : request.sources()) {
      sources.add(Source.read(file, encoding));
    }
    ClassIndex shipped = new ClassIndex(module.classes());
    Freshness freshness =
        new Freshness(sources, classes, shipped, lastRun == null ? Map.of() : lastRun.sources());
    ClassIndex index = bringUpToDate(shipped, freshness.toCompile());

    Reuse reuse = new Reuse(lastRun, keys, request.today(), module);
    Picking picking = new Picking(module, index, freshness, request.everyFile());
    Map<Source, FileResult> results;
    int reused;
    try (Pipeline pipeline = new Pipeline(frontend, request, classes, module)) {
      results = picking.feed(sources, reuse, pipeline);
      reused = results.size();
      results.putAll(pipeline.finish());
    }
    Set<String> notices = new LinkedHashSet<>(reused > 0 ? reuse.notices() : List.of());
    notices.addAll(module.notices());

    Map<String, LastRun.State> learnt = new HashMap<>();
    List<FileResult> files = new ArrayList<>();
    int reported = 0;
    for (Source source : sources) {
      FileResult result = results.get(source);
      learnt.put(
          source.file().path(),
          new LastRun.State(
              source.file().fingerprint(),
              freshness.compiledAt(source),
              freshness.changed(source),
              picking.picks().getOrDefault(source, List.of()),
              result));
      if (result != null && !(result.findings().isEmpty() && result.suppressions().isEmpty())) {
        files.add(result);
      }
      reported += source.file().reported() ? 1 : 0;
    }
    lastRunFile.write(
        new LastRun(
            keys.setup(), request.today(), learnt, module.dependencies(), List.copyOf(notices)));
    int leftOut = sources.size() - reported + request.generated();
    return new ModuleResult(
        files,
        new Coverage(reported, leftOut, index.all().size(), picking.picks().size(), reused),
        List.copyOf(notices));
  }

  /** Moves on to an overlay if some classes are out of date, and gives the classes to go by. */
  private ClassIndex bringUpToDate(ClassIndex shipped, List<Source> stale)
      throws IOException, AnalysisException {
    if (stale.isEmpty()) {
      FileTree.delete(request.overlay());
      return shipped;
    }
    frontend.require();
    classes = request.overlay();
    Overlay overlay = new Overlay(request, shipped, frontend);
    overlay.build(stale);
    ClassIndex index = reopen();
    if (overlay.keepsApi(index)) {
      return index;
    }
    overlay.build(
        sources.stream().filter(each -> each.declaresType() || stale.contains(each)).toList());
    return reopen();
  }

  private ClassIndex reopen() {
    module.close();
    module = open(classes);
    return new ClassIndex(module.classes());
  }

  private CompiledModule open(Path folder) {
    return CompiledModule.open(
        Files.isDirectory(folder) ? List.of(folder) : List.of(),
        paths(request.classPath()),
        models,
        request.settings());
  }

  static List<Path> paths(List<String> names) {
    List<Path> paths = new ArrayList<>();
    for (String name : names) {
      paths.add(Path.of(name));
    }
    return paths;
  }
}
