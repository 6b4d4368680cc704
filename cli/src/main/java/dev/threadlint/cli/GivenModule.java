package dev.threadlint.cli;

import dev.threadlint.checks.catalog.Level;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.gate.Gate;
import dev.threadlint.gate.baseline.BaselineFile;
import dev.threadlint.gate.goal.GatedModule;
import dev.threadlint.gate.goal.UserSettings;
import dev.threadlint.gate.request.Jdk;
import dev.threadlint.gate.request.Preferences;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.request.SourceFile;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.Coverage;
import dev.threadlint.gate.result.ModuleResult;
import dev.threadlint.gate.sources.Prebuilt;
import dev.threadlint.gate.verdict.Part;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The classes, sources and class path of a command line, as one module. */
final class GivenModule implements GatedModule {
  private final Invocation invocation;
  private final Arguments arguments;
  private final List<String> classes;
  private final Set<Path> analysed = new HashSet<>();
  private @Nullable Prebuilt prebuilt;
  private @Nullable Settings settings;

  /** Looks at no file yet, so that a wrong path is an outcome of the check and gets reported. */
  GivenModule(Invocation invocation, List<String> classes) {
    this.invocation = invocation;
    this.arguments = invocation.arguments;
    this.classes = new ArrayList<>(classes);
    this.classes.removeIf(String::isBlank);
  }

  Part part() {
    String name = arguments.value(Options.NAME);
    return new Part(
        name.substring(0, Math.max(0, name.lastIndexOf(':'))),
        invocation.projectName(),
        arguments.isOn(Options.TESTS) ? Scope.TEST : Scope.MAIN,
        invocation.repository().pathOf(arguments.path(classes.isEmpty() ? "" : classes.get(0))));
  }

  Prebuilt prebuilt() throws AnalysisException, IOException {
    if (prebuilt == null) {
      prebuilt =
          new Prebuilt(
              arguments.paths(classes, ""),
              arguments.paths(Options.SOURCES),
              arguments.paths(Options.CLASS_PATH),
              arguments.encoding(),
              invocation.archives);
    }
    return prebuilt;
  }

  /** What the user has configured. Other settings have a cache of their own. */
  Preferences preferences(Settings chosen) throws AnalysisException {
    UserSettings user = arguments.settings();
    Path cache = invocation.cache().resolve(arguments.isOn(Options.TESTS) ? "test" : "main");
    return new Preferences(
        chosen,
        user.excludes(),
        List.of(folder(), invocation.start()),
        user.models(),
        user.workerJvmArgs(),
        chosen.options().equals(settings().options()) ? cache : cache.resolve("widest"));
  }

  @Override
  public Path folder() {
    return invocation.module;
  }

  /** Without sources no suppression is seen, and so the baseline's entries on them must stay. */
  @Override
  public Settings settings() throws AnalysisException {
    if (settings == null) {
      Settings chosen = arguments.settings().settings();
      Map<RuleId, Level> levels = new EnumMap<>(chosen.levels());
      if (arguments.list(Options.SOURCES).isEmpty()) {
        levels.put(RuleId.INVALID_SUPPRESSION, Level.OFF);
        levels.put(RuleId.UNUSED_SUPPRESSION, Level.OFF);
      }
      settings = new Settings(levels, chosen.options(), chosen.today());
    }
    return settings;
  }

  @Override
  public ModuleResult analyse(Scope scope, Settings chosen) throws AnalysisException {
    if (classes.isEmpty()) {
      throw new AnalysisException("Name the class folders or jars with --classes.");
    }
    try {
      ModuleResult all = new ModuleResult(List.of(), Coverage.NONE, prebuilt().notices());
      Preferences preferences = preferences(chosen);
      analysed.clear();
      for (Request request : prebuilt().requests(preferences, folder())) {
        int shared = 0;
        for (SourceFile source : request.sources()) {
          shared += source.leftOut() == null && !analysed.add(Path.of(source.path())) ? 1 : 0;
        }
        all =
            all.with(
                preferences.workerJvmArgs().isEmpty()
                    ? Gate.analyseInThisJvm(request, Invocation.tool())
                    : invocation.gate(preferences).analyse(request, Jdk.current()),
                shared);
      }
      requireSomething(all.coverage());
      return all;
    } catch (IOException e) {
      throw new AnalysisException("Cannot read a file: " + e, e);
    }
  }

  private static void requireSomething(Coverage coverage) throws AnalysisException {
    if (coverage.sources() + coverage.sourceless() == 0) {
      throw new AnalysisException(
          coverage.leftOut().isEmpty()
              ? "None of the classes was compiled from Java."
              : "--excludes leaves nothing to analyse.");
    }
  }

  @Override
  public Set<Path> analysedSources(Scope scope) {
    return analysed;
  }

  @Override
  public List<Path> sourceRoots(Scope scope) {
    boolean own = (scope == Scope.TEST) == arguments.isOn(Options.TESTS);
    return prebuilt == null || !own ? List.of() : prebuilt.sourceRoots();
  }

  @Override
  public List<Path> reachableRoots(Scope scope) {
    return sourceRoots(scope);
  }

  @Override
  public boolean isForeign(Path folder) {
    return folder.equals(invocation.cache()) || Files.exists(folder.resolve(BaselineFile.NAME));
  }

  @Override
  public Charset encoding(Scope scope) throws AnalysisException {
    return arguments.encoding();
  }
}
