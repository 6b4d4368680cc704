package dev.threadlint.maven;

import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Dependency;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;
import org.jspecify.annotations.Nullable;

/**
 * Finds the files of a module's dependencies. Maven only collects them for us: left to itself, a
 * bare goal in a reactor would look for sibling modules among the installed jars, where they are
 * missing or old.
 */
final class ModuleDependencies {
  private static final Set<String> COMPILE_SCOPES = Set.of("compile", "provided", "system");

  private final MavenProject project;
  private final MavenSession session;
  private final RepositorySystem repositories;

  ModuleDependencies(MavenProject project, MavenSession session, RepositorySystem repositories) {
    this.project = project;
    this.session = session;
    this.repositories = repositories;
  }

  /** The jars and folders that a scope compiles against, in order. */
  List<File> classPath(Scope scope) throws AnalysisException {
    List<File> entries = new ArrayList<>();
    if (scope == Scope.TEST) {
      entries.add(CompilerExecution.usualOutput(project, Scope.MAIN).toFile());
    }
    for (Artifact artifact : artifacts(scope)) {
      entries.add(file(artifact));
    }
    return entries;
  }

  /** The Lombok that the compiler runs: that of its processor path, or else of the class path. */
  @Nullable File lombok(Scope scope, CompilerExecution compiler) throws AnalysisException {
    if (!compiler.runsProcessors()) {
      return null;
    }
    for (Configuration path :
        compiler.configuration().child("annotationProcessorPaths").children()) {
      if ("lombok".equals(path.text("artifactId"))) {
        String group = String.valueOf(path.text("groupId"));
        String version = path.text("version");
        version = version != null ? version : managedVersion(group, "lombok");
        if (version != null) {
          return resolve(new DefaultArtifact(group, "lombok", "jar", version));
        }
      }
    }
    for (Artifact artifact : artifacts(scope)) {
      if (artifact.getArtifactId().equals("lombok")) {
        return file(artifact);
      }
    }
    return null;
  }

  private List<Artifact> artifacts(Scope scope) {
    List<Artifact> artifacts = new ArrayList<>();
    for (Artifact artifact : project.getArtifacts()) {
      if (artifact.getArtifactHandler().isAddedToClasspath()
          && (scope == Scope.TEST || COMPILE_SCOPES.contains(artifact.getScope()))) {
        artifacts.add(artifact);
      }
    }
    return artifacts;
  }

  private File file(Artifact artifact) throws AnalysisException {
    File resolved = artifact.getFile();
    MavenProject sibling = sibling(artifact);
    if (sibling != null
        && (resolved == null || !resolved.toPath().startsWith(sibling.getBuild().getDirectory()))) {
      boolean tests = "tests".equals(artifact.getClassifier());
      Path classes = CompilerExecution.usualOutput(sibling, tests ? Scope.TEST : Scope.MAIN);
      if ((tests || !artifact.hasClassifier()) && (resolved == null || classes.toFile().exists())) {
        return classes.toFile();
      }
    }
    return resolved != null ? resolved : resolve(RepositoryUtils.toArtifact(artifact));
  }

  private @Nullable MavenProject sibling(Artifact artifact) {
    for (MavenProject module : session.getProjects()) {
      if (module.getArtifactId().equals(artifact.getArtifactId())
          && module.getGroupId().equals(artifact.getGroupId())
          && module.getVersion().equals(artifact.getBaseVersion())) {
        return module;
      }
    }
    return null;
  }

  private @Nullable String managedVersion(String group, String name) {
    if (project.getDependencyManagement() != null) {
      for (Dependency managed : project.getDependencyManagement().getDependencies()) {
        if (managed.getGroupId().equals(group) && managed.getArtifactId().equals(name)) {
          return managed.getVersion();
        }
      }
    }
    return null;
  }

  private File resolve(org.eclipse.aether.artifact.Artifact artifact) throws AnalysisException {
    ArtifactRequest request =
        new ArtifactRequest(artifact, project.getRemoteProjectRepositories(), "project");
    try {
      return repositories
          .resolveArtifact(session.getRepositorySession(), request)
          .getArtifact()
          .getFile();
    } catch (ArtifactResolutionException e) {
      throw new AnalysisException("A dependency is missing: " + e.getMessage(), e);
    }
  }
}
