package dev.threadlint.maven;

import dev.threadlint.gate.audit.Library;
import dev.threadlint.gate.goal.Audit;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.sources.SourceSet;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.ArtifactUtils;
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
  private static final Set<String> COMPILE_SCOPES =
      Set.of("compile", "compile-only", "provided", "system");

  private static final Set<String> RUNTIME_SCOPES = Set.of("compile", "runtime", "system");

  /** Maven 4's types for a jar that must be on one of the two paths. */
  private static final Set<String> PATH_TYPES = Set.of("modular-jar", "classpath-jar");

  private final MavenSourceSet set;
  private final MavenProject project;
  private final MavenSession session;
  private final RepositorySystem repositories;

  ModuleDependencies(MavenSourceSet set, MavenSession session, RepositorySystem repositories) {
    this.set = set;
    this.project = set.project;
    this.session = session;
    this.repositories = repositories;
  }

  /** The jars and folders that the sources compile against, in order. */
  List<SourceSet.Dependency> classPath() throws AnalysisException {
    List<SourceSet.Dependency> entries = new ArrayList<>();
    if (set.scope() == Scope.TEST) {
      SourceSet main = set.of(project, Scope.MAIN);
      entries.add(new SourceSet.Dependency(main.classes().toFile(), main));
    }
    for (Artifact artifact : project.getArtifacts()) {
      if (isInScope(artifact) && hasClasses(artifact)) {
        entries.add(entry(artifact));
      }
    }
    return entries;
  }

  /** The jars and the sibling modules that the main classes run with. */
  Audit.Dependencies runtime() throws AnalysisException {
    List<Library> libraries = new ArrayList<>();
    List<SourceSet.Dependency> siblings = new ArrayList<>();
    for (Artifact artifact : project.getArtifacts()) {
      if (RUNTIME_SCOPES.contains(artifact.getScope()) && hasClasses(artifact)) {
        SourceSet.Dependency entry = entry(artifact);
        if (entry.sibling() != null) {
          siblings.add(entry);
        } else {
          libraries.add(new Library(entry.file(), coordinates(artifact), broughtBy(artifact)));
        }
      }
    }
    return new Audit.Dependencies(libraries, siblings);
  }

  private static String coordinates(Artifact artifact) {
    return ArtifactUtils.key(artifact)
        + (artifact.hasClassifier() ? ":" + artifact.getClassifier() : "");
  }

  /** A trail runs from the project to the artifact, each as group:artifact:type:version. */
  private static List<String> broughtBy(Artifact artifact) {
    List<String> trail = artifact.getDependencyTrail();
    List<String> parents = new ArrayList<>();
    for (int i = 1; trail != null && i < trail.size() - 1; i++) {
      String[] parts = trail.get(i).split(":", -1);
      parents.add(parts[0] + ":" + parts[1] + ":" + parts[parts.length - 1]);
    }
    return parents;
  }

  private static boolean hasClasses(Artifact artifact) {
    return artifact.getArtifactHandler().isAddedToClasspath()
        || PATH_TYPES.contains(artifact.getType());
  }

  /** The Lombok that the compiler runs: that of its processor path, or else a dependency. */
  @Nullable File lombok(Configuration compiler) throws AnalysisException {
    for (Configuration path : compiler.child("annotationProcessorPaths").children()) {
      if ("lombok".equals(path.text("artifactId"))) {
        String group = String.valueOf(path.text("groupId"));
        String version = path.text("version");
        version = version != null ? version : managedVersion(group, "lombok");
        if (version != null) {
          return resolve(new DefaultArtifact(group, "lombok", "jar", version));
        }
      }
    }
    for (Artifact artifact : project.getArtifacts()) {
      if (artifact.getArtifactId().equals("lombok") && isInScope(artifact)) {
        return entry(artifact).file();
      }
    }
    return null;
  }

  private boolean isInScope(Artifact artifact) {
    return set.scope() == Scope.TEST || COMPILE_SCOPES.contains(artifact.getScope());
  }

  private SourceSet.Dependency entry(Artifact artifact) throws AnalysisException {
    File resolved = artifact.getFile();
    MavenProject module = sibling(artifact);
    boolean tests = "tests".equals(artifact.getClassifier());
    if (module != null && (tests || !artifact.hasClassifier())) {
      SourceSet sibling = set.of(module, tests ? Scope.TEST : Scope.MAIN);
      File classes = sibling.classes().toFile();
      if (resolved != null && resolved.toPath().startsWith(sibling.buildFolder())) {
        return new SourceSet.Dependency(resolved, sibling);
      } else if (resolved == null || classes.exists()) {
        return new SourceSet.Dependency(classes, sibling);
      }
    }
    File file = resolved != null ? resolved : resolve(RepositoryUtils.toArtifact(artifact));
    return new SourceSet.Dependency(file, null);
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
