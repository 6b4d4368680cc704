package dev.threadlint.maven;

import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.gate.Gate;
import dev.threadlint.gate.goal.BuiltModule;
import dev.threadlint.gate.request.Preferences;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.Coverage;
import dev.threadlint.gate.result.ModuleResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.project.MavenProject;

/** The module that a goal runs in, as the gate sees it. */
final class MavenModule extends BuiltModule {
  private final AnalysingMojo goal;
  private final ReactorLayout layout;

  MavenModule(AnalysingMojo goal, ReactorLayout layout) {
    super(goal.userSettings());
    this.goal = goal;
    this.layout = layout;
  }

  @Override
  public Path folder() {
    return goal.project.getBasedir().toPath();
  }

  @Override
  public List<MavenSourceSet> sourceSets(Scope scope) {
    return List.of(goal.sourceSet(scope));
  }

  @Override
  protected List<CompilerExecution> compilers(Scope scope) {
    return CompilerExecution.of(goal.sourceSet(scope));
  }

  @Override
  protected List<Path> moduleFolders() {
    List<Path> folders = new ArrayList<>();
    for (MavenProject module = goal.project; module != null; module = module.getParent()) {
      if (module.getBasedir() != null) {
        folders.add(module.getBasedir().toPath());
      }
    }
    return folders;
  }

  @Override
  public Gate gate(Preferences preferences) {
    return goal.gate(preferences);
  }

  @Override
  public ModuleResult analyse(Scope scope, Settings settings) throws AnalysisException {
    MavenSourceSet sources = goal.sourceSet(scope);
    if (sources.skipsTests() && sources.sourceFolder().toFile().exists()) {
      String notice = "The test sources are not analysed, as their compilation is skipped.";
      return new ModuleResult(List.of(), Coverage.NONE, List.of(notice));
    }
    return super.analyse(scope, settings);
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
}
