package dev.threadlint.gate.goal;

import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.gate.Gate;
import dev.threadlint.gate.request.ExcludedPaths;
import dev.threadlint.gate.request.Preferences;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.Coverage;
import dev.threadlint.gate.result.ModuleResult;
import dev.threadlint.gate.sources.CompileStep;
import dev.threadlint.gate.sources.JavaFiles;
import dev.threadlint.gate.sources.SourceSet;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A module that a build tool compiles, and the way from its source sets to their result. */
public abstract class BuiltModule implements GatedModule {
  private final UserSettings user;
  private final Map<Scope, List<JavaFiles>> analysed = new HashMap<>();

  protected BuiltModule(UserSettings user) {
    this.user = user;
  }

  /** The source sets that the goal takes in under a scope. */
  public abstract List<? extends SourceSet> sourceSets(Scope scope);

  /** The runs of the compiler that are configured for those, even if they are turned off. */
  protected abstract List<? extends CompileStep> compilers(Scope scope);

  /** The folders of the module and of its parent modules. */
  protected abstract List<Path> moduleFolders();

  /** The gate, with the tool's jars and the build's workers. */
  public abstract Gate gate(Preferences preferences) throws IOException;

  /** The folder for what is kept of a source set between runs. */
  protected Path cache(SourceSet set) {
    return set.buildFolder().resolve("threadlint/cache");
  }

  @Override
  public Settings settings() throws AnalysisException {
    return user.settings();
  }

  /** What the user has configured for a source set. Other settings have a cache of their own. */
  public Preferences preferences(SourceSet set, Settings settings) throws AnalysisException {
    boolean own = settings.options().equals(settings().options());
    Path cache = own ? cache(set) : cache(set).resolve("widest");
    return new Preferences(
        settings, user.excludes(), moduleFolders(), user.models(), user.workerJvmArgs(), cache);
  }

  @Override
  public ModuleResult analyse(Scope scope, Settings settings) throws AnalysisException {
    List<JavaFiles> files = new ArrayList<>();
    analysed.put(scope, files);
    ModuleResult all = null;
    try {
      for (SourceSet set : sourceSets(scope)) {
        List<JavaFiles> outputs = JavaFiles.of(set);
        files.addAll(outputs);
        ModuleResult result = gate(preferences(set, settings)).analyse(set, outputs);
        all = all == null ? result : all.with(result, 0);
      }
    } catch (IOException e) {
      throw new AnalysisException("Cannot read a file: " + e, e);
    }
    return all != null ? all : new ModuleResult(List.of(), Coverage.NONE, List.of());
  }

  @Override
  public Set<Path> analysedSources(Scope scope) {
    List<Path> bases = new ArrayList<>(moduleFolders());
    for (Scope each : Scope.values()) {
      bases.addAll(sourceRoots(each));
    }
    Set<Path> paths = new HashSet<>();
    for (JavaFiles output : analysed.getOrDefault(scope, List.of())) {
      for (File file : output.written().keySet()) {
        paths.add(file.toPath());
      }
    }
    paths.removeIf(new ExcludedPaths(user.excludes(), bases));
    return paths;
  }

  @Override
  public List<Path> sourceRoots(Scope scope) {
    Set<Path> roots = new LinkedHashSet<>();
    for (CompileStep compiler : compilers(scope)) {
      roots.addAll(compiler.roots());
      roots.add(compiler.generatedRoot());
    }
    for (JavaFiles output : analysed.getOrDefault(scope, List.of())) {
      roots.addAll(output.roots());
    }
    return new ArrayList<>(roots);
  }

  @Override
  public Charset encoding(Scope scope) throws AnalysisException {
    return compilers(scope).get(0).encoding();
  }
}
