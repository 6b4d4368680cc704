package dev.threadlint.gradle;

import dev.threadlint.gate.Gate;
import dev.threadlint.gate.goal.BuiltModule;
import dev.threadlint.gate.goal.UserSettings;
import dev.threadlint.gate.request.Preferences;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.sources.CompileStep;
import dev.threadlint.gate.sources.SourceSet;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The project that a task runs in, as the gate sees it. */
final class GradleModule extends BuiltModule {
  private final ProjectFacts project;
  private final List<GradleSourceSet> sets;
  private final SharedState shared;

  GradleModule(
      UserSettings user, ProjectFacts project, List<GradleSourceSet> sets, SharedState shared) {
    super(user);
    this.project = project;
    this.sets = sets;
    this.shared = shared;
  }

  /** The scopes that have a source set here. */
  List<Scope> scopes() {
    List<Scope> scopes = new ArrayList<>(List.of(Scope.values()));
    scopes.removeIf(scope -> sourceSets(scope).isEmpty());
    return scopes;
  }

  @Override
  public Path folder() {
    return project.folder.toPath();
  }

  @Override
  public List<GradleSourceSet> sourceSets(Scope scope) {
    List<GradleSourceSet> own = new ArrayList<>(sets);
    own.removeIf(set -> set.scope() != scope);
    return own;
  }

  @Override
  protected List<CompileStep> compilers(Scope scope) {
    List<CompileStep> steps = new ArrayList<>();
    sourceSets(scope).forEach(set -> steps.addAll(set.steps()));
    return steps;
  }

  @Override
  protected List<Path> moduleFolders() {
    return ProjectFacts.paths(project.lineage);
  }

  @Override
  public Gate gate(Preferences preferences) throws IOException {
    Path caches = project.caches.toPath();
    return new Gate(
        List.of(PluginJar.worker(caches)),
        caches.resolve("archives"),
        shared.forGate(),
        preferences);
  }

  @Override
  protected Path cache(SourceSet set) {
    return super.cache(set).resolve(((GradleSourceSet) set).inputs.name);
  }

  @Override
  public List<Path> reachableRoots(Scope scope) {
    List<Path> roots = sourceRoots(scope);
    for (GradleSourceSet set : sourceSets(scope)) {
      roots.addAll(ProjectFacts.paths(set.inputs.reachableRoots));
    }
    return roots;
  }

  @Override
  public boolean isForeign(Path folder) {
    File file = folder.toFile();
    return file.equals(project.buildFolder) || project.subprojects.contains(file);
  }
}
