package dev.threadlint.maven;

import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.gate.goal.GatedModule;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.ModuleResult;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** The module that a goal runs in, as the gate sees it. */
record MavenModule(AnalysingMojo goal, ReactorLayout layout) implements GatedModule {
  @Override
  public Path folder() {
    return goal.project.getBasedir().toPath();
  }

  @Override
  public Settings settings() throws AnalysisException {
    return goal.settings();
  }

  @Override
  public ModuleResult analyse(Scope scope, Settings settings) throws AnalysisException {
    return goal.analyse(scope, settings);
  }

  @Override
  public Set<Path> analysedSources(Scope scope) {
    Set<Path> sources = goal.analysedSources(scope);
    sources.removeIf(goal.excluded());
    return sources;
  }

  @Override
  public List<Path> sourceRoots(Scope scope) {
    return goal.sourceRoots(scope);
  }

  @Override
  public List<Path> reachableRoots(Scope scope) {
    return layout.reachableRoots(goal.project, sourceRoots(scope));
  }

  @Override
  public boolean isForeign(Path folder) {
    return folder.equals(ReactorLayout.buildDirectory(goal.project))
        || Files.exists(folder.resolve("pom.xml"));
  }

  @Override
  public Charset encoding(Scope scope) throws AnalysisException {
    return goal.sourceEncoding(scope);
  }
}
