package dev.threadlint.gate.analysis;

import dev.threadlint.checks.driver.ClassSummary;
import dev.threadlint.checks.driver.CompiledModule;
import dev.threadlint.checks.model.Models;
import dev.threadlint.gate.cache.Keys;
import dev.threadlint.gate.cache.ModuleCache;
import dev.threadlint.gate.cache.ModuleFiles;
import dev.threadlint.gate.files.FileTree;
import dev.threadlint.gate.match.Fit.Grade;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.Coverage;
import dev.threadlint.gate.result.Listing;
import dev.threadlint.gate.result.ModuleResult;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;

/**
 * One analysis of a module. The rules start on the shipped classes at once, while the second thread
 * makes sure that those fit their sources. Only if some do not, the rules start again on an
 * overlay.
 */
public final class ModuleAnalysis implements AutoCloseable {

  private final Request request;
  private final SecondThread second;
  private final Models models;
  private final List<Source> sources = new ArrayList<>();
  private CompiledModule module;

  private ModuleAnalysis(Request request, SecondThread second) {
    this.request = request;
    this.second = second;
    models = Models.load(paths(request.models()));
    module = open(paths(request.classes()));
  }

  /** Analyses a module to the end, and keeps the result in its cache. */
  public static ModuleResult run(Request request, Keys keys, Javac javac) throws AnalysisException {
    try (SecondThread second = new SecondThread()) {
      Future<ModuleFiles> files = second.call(() -> ModuleFiles.read(request));
      try (ModuleAnalysis analysis = new ModuleAnalysis(request, second)) {
        return analysis.result(files, keys, javac);
      }
    } catch (IOException
        | RuntimeException
        | LinkageError
        | AssertionError
        | StackOverflowError e) {
      throw Failures.explain(e);
    }
  }

  @Override
  public void close() {
    module.close();
  }

  private ModuleResult result(Future<ModuleFiles> reading, Keys keys, Javac javac)
      throws IOException, AnalysisException {
    Future<ModuleCache> cache = second.call(() -> readSources(reading.get(), keys));
    List<ClassSummary> classes = module.classes();
    ModuleFiles files = SecondThread.await(reading);
    SecondThread.await(cache);
    ClassIndex shipped = new ClassIndex(classes, files.classes(), sources);
    try (Freshness freshness = new Freshness(request, keys, shipped, sources)) {
      Future<?> judging = second.run(freshness::judge);
      RuleRun rules = new RuleRun(request, module, shipped, sources, second);
      boolean checks = !request.levels().isEmpty();
      rules.check(() -> !checks || freshness.doubts());
      freshness.judge();
      SecondThread.await(judging);

      FileTree.delete(request.overlay());
      Overlay overlay = new Overlay(request, shipped, javac);
      if (freshness.doubts()) {

        rules = check(bringUpToDate(overlay, shipped, freshness));
      }
      // A finding's subject may hold the name of a local variable.
      int compiled = overlay.sources().size();
      for (Source source : sources) {
        if (rules.hasFaults(source) && freshness.is(source, Grade.LACKS_LOCALS)) {
          overlay.offer(source);
        }
      }
      if (overlay.sources().size() > compiled) {

        rules = check(build(overlay));
      }
      Future<Boolean> proven = second.call(freshness::record);
      ModuleResult result =
          checks
              ? rules.result(shipped, notices(overlay, freshness))
              : new ModuleResult(List.of(), Coverage.NONE, List.of());
      SecondThread.await(cache).store(result, SecondThread.await(proven));
      return result;
    }
  }

  private ModuleCache readSources(ModuleFiles files, Keys keys) throws IOException {
    Charset encoding = Charset.forName(request.compilation().encoding());
    for (int i = 0; i < request.sources().size(); i++) {
      sources.add(new Source(request.sources().get(i), files.sources().get(i), encoding));
    }
    return new ModuleCache(request, keys, files);
  }

  private RuleRun check(ClassIndex index) {
    RuleRun rules = new RuleRun(request, module, index, sources, second);
    rules.check(request.levels()::isEmpty);
    return rules;
  }

  /** Compiles the doubtful sources; and all, if an edit has changed what the others rely on. */
  private ClassIndex bringUpToDate(Overlay overlay, ClassIndex shipped, Freshness freshness)
      throws IOException, AnalysisException {
    for (Source source : sources) {
      switch (freshness.need(source)) {
        case COMPILE -> overlay.require(source);
        case TRY_TO_COMPILE -> overlay.offer(source);
        case NOTHING -> {}
      }
    }
    ClassIndex index = build(overlay);
    boolean changesApi = false;
    for (Source source : overlay.sources()) {
      changesApi |= !freshness.is(source, Grade.REWRITTEN) && !shipped.keepsApi(source, index);
    }
    if (changesApi) {
      int compiled = overlay.sources().size();
      for (Source source : sources) {
        if (freshness.need(source) == Freshness.Need.NOTHING
            && !source.file().isGenerated()
            && source.declaresType()) {
          overlay.require(source);
        }
      }
      index = overlay.sources().size() > compiled ? build(overlay) : index;
      overlay.noteChangedApi();
    }
    for (Source source : overlay.sources()) {
      freshness.compiled(source, index);
    }
    return index;
  }

  private ClassIndex build(Overlay overlay) throws IOException, AnalysisException {
    overlay.build();
    module.close();
    module = open(List.of(request.overlay()));
    return new ClassIndex(
        module.classes(), ModuleFiles.classesIn(request.overlay().toFile()), sources);
  }

  private CompiledModule open(List<Path> classes) {
    List<Path> present = new ArrayList<>();
    for (Path root : classes) {
      if (Files.exists(root)) {
        present.add(root);
      }
    }
    return CompiledModule.open(
        present,
        paths(request.classPath()),
        request.compilation().release(),
        models,
        request.settings());
  }

  private List<String> notices(Overlay overlay, Freshness freshness) {
    List<String> names = new ArrayList<>();
    for (Source source : overlay.refused()) {
      names.add(source.name());
    }
    List<String> notices = new ArrayList<>();
    if (!names.isEmpty()) {
      notices.add(
          "Some classes are analysed as they ship, although a tool may have rewritten them, since"
              + " javac alone cannot compile their sources: "
              + Listing.someOf(names)
              + ".");
    }
    List<String> stale = new ArrayList<>();
    for (Source source : overlay.sources()) {
      if (!request.ofBuild() && freshness.is(source, Grade.DIFFERS)) {
        stale.add(source.name());
      }
    }
    if (!stale.isEmpty()) {
      notices.add(
          "Some classes do not fit their sources, so the sources are analysed instead: "
              + Listing.someOf(stale)
              + ".");
    }
    return notices;
  }

  static List<Path> paths(List<String> names) {
    List<Path> paths = new ArrayList<>();
    for (String name : names) {
      paths.add(Path.of(name));
    }
    return paths;
  }
}
