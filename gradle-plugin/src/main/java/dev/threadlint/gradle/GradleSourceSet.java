package dev.threadlint.gradle;

import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.sources.CompileStep;
import dev.threadlint.gate.sources.SourceSet;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** A source set of a Gradle project, as the gate sees it. */
final class GradleSourceSet implements SourceSet {
  /** Gradle goes by content, so it vouches for the classes that it left alone too. */
  private static final long EVER = 1;

  final SourceSetInputs inputs;
  private final ProjectFacts project;
  private final boolean compiled;
  private final List<CompileStep> steps = new ArrayList<>();

  /**
   * Lists the sources.
   *
   * @param edited whether the task changes them, so that their classes fall behind
   */
  GradleSourceSet(ProjectFacts project, SourceSetInputs inputs, boolean edited) {
    this.project = project;
    this.inputs = inputs;
    compiled = !edited && inputs.compiler.runs.get();
    steps.add(GradleCompile.ofJava(inputs));
    for (File folder : inputs.classFolders) {
      if (!folder.equals(inputs.compiler.output)) {
        steps.add(GradleCompile.ofOtherLanguage(inputs, folder.toPath()));
      }
    }
  }

  @Override
  public String name() {
    return project.name;
  }

  @Override
  public Scope scope() {
    return inputs.scope();
  }

  @Override
  public Path module() {
    return project.folder.toPath();
  }

  @Override
  public Path buildFolder() {
    return project.buildFolder.toPath();
  }

  @Override
  public Path sourceFolder() {
    List<Path> roots = steps.get(0).roots();
    return roots.isEmpty() ? module().resolve("src/" + inputs.name + "/java") : roots.get(0);
  }

  @Override
  public Path classes() {
    return inputs.compiler.output.toPath();
  }

  @Override
  public List<Path> resources() {
    return ProjectFacts.paths(inputs.getOutput());
  }

  @Override
  public List<CompileStep> steps() {
    return steps;
  }

  /** None is a sibling that the gate must bring up to date, as Gradle has. */
  @Override
  public List<Dependency> dependencies() {
    List<Dependency> entries = new ArrayList<>();
    for (File file : inputs.getClassPath()) {
      entries.add(new Dependency(file, null));
    }
    return entries;
  }

  @Override
  public long compiledSince() {
    return compiled ? EVER : 0;
  }

  @Override
  public List<Path> compilerInputs() {
    return inputs.allJavaFiles();
  }

  @Override
  public Collection<Path> otherFolders() {
    List<Path> folders = ProjectFacts.paths(project.subprojects);
    folders.addAll(ProjectFacts.paths(inputs.getOutput()));
    return folders;
  }
}
