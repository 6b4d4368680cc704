package dev.threadlint.gate.analysis;

import dev.threadlint.checks.driver.CompiledModule;
import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.checks.model.Models;
import dev.threadlint.checks.source.ParsedSource;
import dev.threadlint.checks.source.SuppressionText;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One run over a module: brings its classes up to date, picks sources, and has them analysed. */
public final class ModuleAnalysis implements AutoCloseable {
  private final Request request;

  private final Frontend frontend;
  private final Models models;
  private final CacheFile<LastRun> lastRunFile;
  private final @Nullable LastRun lastRun;
  private final List<Source> sources = new ArrayList<>();
  private Path classes;
  private CompiledModule module;

  private ModuleAnalysis(Request request, Keys keys, Frontend frontend) {
    this.request = request;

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

    Map<String, List<Fault>> faults = new HashMap<>();
    Map<String, String> texts = new LinkedHashMap<>();
    Map<String, LastRun.State> learnt = new HashMap<>();
    int reported = 0;
    for (Source source : sources) {
      String path = source.file().path();
      learnt.put(
          path,
          new LastRun.State(
              source.file().fingerprint(),
              freshness.compiledAt(source),
              freshness.changed(source)));
      if (source.file().reported()) {
        reported++;
        List<Fault> found = module.check(index.namesOf(source));
        if (!found.isEmpty() || SuppressionText.maySuppress(source.text())) {
          frontend.require();
          faults.put(path, found);
          texts.put(path, source.text());
        }
      }
    }
    List<FileResult> files = new ArrayList<>();
    java.util.Iterator<String> paths = texts.keySet().iterator();
    for (ParsedSource parsed :
        texts.isEmpty() ? List.<ParsedSource>of() : ParsedSource.parse(texts)) {
      files.add(module.result(Objects.requireNonNull(faults.get(paths.next())), parsed));
    }
    lastRunFile.write(new LastRun(learnt));
    return new ModuleResult(
        files, new Coverage(reported, index.all().size(), List.of(), 0), module.notices());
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
        Runtime.version().feature(),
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
