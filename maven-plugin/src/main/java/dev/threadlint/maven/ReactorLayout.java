package dev.threadlint.maven;

import dev.threadlint.gate.checkout.Repository;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.verdict.Part;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;

/** Where the modules of a build lie in their repository. */
final class ReactorLayout {
  private final MavenSession session;
  private final Path start;
  private final Repository repository;

  ReactorLayout(MavenSession session) {
    this.session = session;
    this.start = Path.of(session.getExecutionRootDirectory());
    this.repository = Repository.around(start);
  }

  /** The folder where Maven was started. */
  Path start() {
    return start;
  }

  Repository repository() {
    return repository;
  }

  Part part(MavenProject module, Scope scope) {
    String pom = repository.pathOf(module.getBasedir().toPath().resolve("pom.xml"));
    return new Part(module.getGroupId(), module.getArtifactId(), scope, pom);
  }

  static Path buildDirectory(MavenProject module) {
    return Path.of(module.getBuild().getDirectory());
  }

  /** The module in the folder where Maven was started; or else the first of the build. */
  MavenProject topModule() {
    for (MavenProject module : session.getAllProjects()) {
      if (module.getBasedir().toPath().equals(start)) {
        return module;
      }
    }
    return session.getTopLevelProject();
  }

  /** The build directory of the folder where Maven was started. */
  Path mergedBuildDirectory() {
    MavenProject top = topModule();
    return top.getBasedir().toPath().equals(start) ? buildDirectory(top) : start.resolve("target");
  }

  /**
   * The source folders into which a module's calls can lead: its own, then those of the modules it
   * depends on, also if {@code -pl} left them out.
   */
  List<Path> reachableRoots(MavenProject module, List<Path> own) {
    List<Path> roots = new ArrayList<>(own);
    Set<String> dependencies = new HashSet<>();
    dependencies.add(module.getGroupId() + ":" + module.getArtifactId());
    module
        .getArtifacts()
        .forEach(each -> dependencies.add(each.getGroupId() + ":" + each.getArtifactId()));
    for (MavenProject sibling : session.getAllProjects()) {
      if (dependencies.contains(sibling.getGroupId() + ":" + sibling.getArtifactId())) {
        roots.add(Path.of(sibling.getBuild().getSourceDirectory()));
      }
    }
    return roots;
  }
}
