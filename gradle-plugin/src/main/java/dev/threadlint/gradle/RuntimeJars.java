package dev.threadlint.gradle;

import dev.threadlint.gate.audit.Library;
import dev.threadlint.gate.goal.Audit;
import dev.threadlint.gate.sources.SourceSet;
import java.io.File;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gradle.api.artifacts.ArtifactCollection;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.artifacts.component.ComponentIdentifier;
import org.gradle.api.artifacts.component.ProjectComponentIdentifier;
import org.gradle.api.artifacts.result.DependencyResult;
import org.gradle.api.artifacts.result.ResolvedArtifactResult;
import org.gradle.api.artifacts.result.ResolvedComponentResult;
import org.gradle.api.artifacts.result.ResolvedDependencyResult;

/** The jars that a source set runs with, and the dependencies that bring them in. */
public final class RuntimeJars {
  /** The files that are no project's, in order. Those of file dependencies have an empty trail. */
  private final Map<File, List<String>> trails = new LinkedHashMap<>();

  /** Resolves the class path. */
  RuntimeJars(Configuration classPath) {
    Map<ComponentIdentifier, List<String>> known =
        trails(classPath.getIncoming().getResolutionResult().getRoot());
    ArtifactCollection foreign =
        classPath
            .getIncoming()
            .artifactView(
                view -> view.componentFilter(id -> !(id instanceof ProjectComponentIdentifier)))
            .getArtifacts();
    for (ResolvedArtifactResult artifact : foreign) {
      ComponentIdentifier component = artifact.getId().getComponentIdentifier();
      trails.put(artifact.getFile(), known.getOrDefault(component, new ArrayList<>()));
    }
  }

  /**
   * Parts a class path into libraries and the build's own code.
   *
   * @param classPath the same as was resolved, with the projects' files, which are built by now
   */
  Audit.Dependencies sort(Iterable<File> classPath) {
    List<Library> libraries = new ArrayList<>();
    List<SourceSet.Dependency> own = new ArrayList<>();
    for (File file : classPath) {
      List<String> trail = trails.get(file);
      if (trail == null || file.isDirectory()) {
        own.add(new SourceSet.Dependency(file, null));
      } else if (file.getName().endsWith(".jar")) {
        int last = trail.size() - 1;
        libraries.add(
            last < 0
                ? Library.of(file)
                : new Library(file, trail.get(last), List.copyOf(trail.subList(0, last))));
      }
    }
    return new Audit.Dependencies(libraries, own);
  }

  /** For each component, the coordinates on the shortest way to it, with its own. */
  private static Map<ComponentIdentifier, List<String>> trails(ResolvedComponentResult root) {
    Map<ComponentIdentifier, List<String>> trails = new HashMap<>();
    trails.put(root.getId(), new ArrayList<>());
    Deque<ResolvedComponentResult> open = new ArrayDeque<>(List.of(root));
    while (!open.isEmpty()) {
      ResolvedComponentResult parent = open.remove();
      for (DependencyResult edge : parent.getDependencies()) {
        if (!edge.isConstraint() && edge instanceof ResolvedDependencyResult resolved) {
          ResolvedComponentResult child = resolved.getSelected();
          List<String> trail = new ArrayList<>(trails.getOrDefault(parent.getId(), List.of()));
          trail.add(String.valueOf(child.getModuleVersion()));
          if (trails.putIfAbsent(child.getId(), trail) == null) {
            open.add(child);
          }
        }
      }
    }
    return trails;
  }
}
