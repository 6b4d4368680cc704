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

/** A module, as the gate sees it. */
final class MavenModule extends BuiltModule {
  private final AnalysingMojo goal;
  private final MavenProject project;
  private final ReactorLayout layout;

  /** The module that the goal runs in. */
  MavenModule(AnalysingMojo goal, ReactorLayout layout) {
    this(goal, goal.project, layout);
  }

  /** Any module of the build, under the goal's settings. */
  MavenModule(AnalysingMojo goal, MavenProject project, ReactorLayout layout) {
    super(goal.userSettings());
    this.project = project;
    this.goal = goal;
    this.layout = layout;
  }

  @Override
  public Path folder() {
    return project.getBasedir().toPath();
  }

  @Override
  public List<MavenSourceSet> sourceSets(Scope scope) {
    return List.of(sourceSet(scope));
  }

  @Override
  protected List<CompilerExecution> compilers(Scope scope) {
    return CompilerExecution.of(sourceSet(scope));
  }

  @Override
  protected List<Path> moduleFolders() {
    List<Path> folders = new ArrayList<>();
    for (MavenProject module = project; module != null; module = module.getParent()) {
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
    MavenSourceSet sources = sourceSet(scope);
    if (sources.skipsTests() && sources.sourceFolder().toFile().exists()) {
      String notice = "The test sources are not analysed, as their compilation is skipped.";
      return new ModuleResult(List.of(), Coverage.NONE, List.of(notice));
    }
    return super.analyse(scope, settings);
  }

  @Override
  public List<Path> reachableRoots(Scope scope) {
    return layout.reachableRoots(project, sourceRoots(scope));
  }

  @Override
  public boolean isForeign(Path folder) {
    return folder.equals(ReactorLayout.buildDirectory(project))
        || Files.exists(folder.resolve("pom.xml"));
  }

  MavenSourceSet sourceSet(Scope scope) {
    MavenSourceSet own = goal.sourceSet(scope);
    return project.equals(goal.project) ? own : own.of(project, scope);
  }
}
