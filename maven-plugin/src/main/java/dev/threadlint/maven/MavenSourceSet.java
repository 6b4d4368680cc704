package dev.threadlint.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.threadlint.gate.goal.Audit;
import dev.threadlint.gate.request.Jdk;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.sources.CompileStep;
import dev.threadlint.gate.sources.SourceSet;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Build;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.PluginParameterExpressionEvaluator;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluator;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/** The main or test sources of a Maven project. */
final class MavenSourceSet implements SourceSet {
  final MavenProject project;
  final ExpressionEvaluator values;
  private final Scope scope;
  private final MavenSession session;
  private final Services services;

  /** What Maven gives a goal, apart from its session. */
  record Services(MojoExecution goal, ToolchainManager toolchains, RepositorySystem repositories) {}

  /** The sources of the session's current project. */
  MavenSourceSet(MavenSession session, Scope scope, Services services) {
    this.project = session.getCurrentProject();
    this.values = new PluginParameterExpressionEvaluator(session, services.goal);
    this.scope = scope;
    this.session = session;
    this.services = services;
  }

  /** The sources of another module, whose properties and toolchain are its own. */
  MavenSourceSet of(MavenProject module, Scope scope) {
    MavenSession there = session.clone();
    there.setCurrentProject(module);
    return new MavenSourceSet(there, scope, services);
  }

  @Override
  public String name() {
    return project.getArtifactId();
  }

  @Override
  public Scope scope() {
    return scope;
  }

  @Override
  public Path module() {
    return project.getBasedir().toPath();
  }

  @Override
  public Path buildFolder() {
    return resolve(project.getBuild().getDirectory());
  }

  @Override
  public Path sourceFolder() {
    Build build = project.getBuild();
    return resolve(
        scope == Scope.MAIN ? build.getSourceDirectory() : build.getTestSourceDirectory());
  }

  @Override
  public Path classes() {
    Build build = project.getBuild();
    return resolve(
        scope == Scope.MAIN ? build.getOutputDirectory() : build.getTestOutputDirectory());
  }

  @Override
  public List<CompileStep> steps() {
    boolean compiles = !project.getPackaging().equals("pom") && !skipsTests();
    return compiles ? List.copyOf(CompilerExecution.of(this)) : List.of();
  }

  /** Whether these are test sources whose compilation is turned off. */
  boolean skipsTests() {
    for (CompilerExecution execution : CompilerExecution.of(this)) {
      if (!execution.skipsTests()) {
        return false;
      }
    }
    return true;
  }

  @Override
  public List<Dependency> dependencies() throws AnalysisException {
    return new ModuleDependencies(this, session, services.repositories).classPath();
  }

  /**
   * Maven records a phase once the next has begun, and resources are processed just before
   * compiling. Maven 4 has a name of its own for that phase.
   */
  @Override
  public long compiledSince() {
    String phase = scope == Scope.MAIN ? "resources" : "test-resources";
    boolean compiled =
        project.hasLifecyclePhase("process-" + phase) || project.hasLifecyclePhase(phase);
    return compiled ? session.getStartTime().toInstant().toEpochMilli() : 0;
  }

  @Override
  public List<Path> compilerInputs() throws IOException {
    List<Path> inputs = new ArrayList<>();
    Path status = buildFolder().resolve("maven-status/maven-compiler-plugin");
    File[] executions = status.resolve(CompilerExecution.goal(scope)).toFile().listFiles();
    for (File execution : executions == null ? new File[0] : executions) {
      Path list = execution.toPath().resolve("inputFiles.lst");
      String text = Files.exists(list) ? new String(Files.readAllBytes(list), UTF_8) : "";
      for (String line : text.lines().toList()) {
        try {
          inputs.add(resolve(line));
        } catch (InvalidPathException ofAnotherSystem) {
          // Its class counts as one that is not listed.
        }
      }
    }
    return inputs;
  }

  @Override
  public Collection<Path> otherFolders() {
    Build build = project.getBuild();
    List<String> folders =
        new ArrayList<>(
            scope == Scope.MAIN
                ? project.getTestCompileSourceRoots()
                : project.getCompileSourceRoots());
    folders.add(build.getOutputDirectory());
    folders.add(build.getTestOutputDirectory());
    for (List<Resource> resources : List.of(build.getResources(), build.getTestResources())) {
      for (Resource each : resources) {
        // With patterns, people take a few files from a folder that also holds sources.
        if (each.getIncludes().isEmpty() && each.getExcludes().isEmpty()) {
          folders.add(each.getDirectory());
        }
      }
    }
    Set<Path> paths = new HashSet<>();
    for (String folder : folders) {
      if (folder != null) {
        paths.add(resolve(folder));
      }
    }
    return paths;
  }

  Audit.Dependencies runtimeDependencies() throws AnalysisException {
    return new ModuleDependencies(this, session, services.repositories).runtime();
  }

  Path resolve(String path) {
    return module().resolve(path).normalize();
  }

  Jdk jdk(Configuration compiler) throws AnalysisException {
    return new ProjectJdk(project, session, services.toolchains, values).of(compiler);
  }

  @Nullable File lombok(Configuration compiler) throws AnalysisException {
    return new ModuleDependencies(this, session, services.repositories).lombok(compiler);
  }
}
