package dev.threadlint.gradle;

import dev.threadlint.gate.checkout.Repository;
import dev.threadlint.gate.verdict.Part;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.gradle.api.Project;

/** What tasks need of their project, which they may not ask once the build runs. */
public final class ProjectFacts {
  final String group;
  final String name;
  final File folder;
  final File script;
  final File buildFolder;
  final File root;
  final String rootName;
  final File rootScript;

  /** The root project's build folder, which gets the reports of the whole build. */
  final File merged;

  /** For what outlives a build. */
  final File caches;

  /** The folders of the project and of its parents. */
  final List<File> lineage = new ArrayList<>();

  /** The folders of the projects below it. */
  final List<File> subprojects = new ArrayList<>();

  ProjectFacts(Project project) {
    group = project.getGroup().toString();
    name = project.getName();
    folder = project.getProjectDir();
    script = project.getBuildFile();
    buildFolder = buildFolder(project);
    root = project.getRootDir();
    rootName = project.getRootProject().getName();
    rootScript = project.getRootProject().getBuildFile();
    merged = buildFolder(project.getRootProject());
    caches = new File(project.getGradle().getGradleUserHomeDir(), "caches/threadlint");
    for (Project each = project; each != null; each = each.getParent()) {
      lineage.add(each.getProjectDir());
    }
    for (Project each : project.getSubprojects()) {
      subprojects.add(each.getProjectDir());
    }
    subprojects.remove(folder);
  }

  static File buildFolder(Project project) {
    return project.getLayout().getBuildDirectory().get().getAsFile();
  }

  static List<Path> paths(Iterable<File> files) {
    List<Path> paths = new ArrayList<>();
    for (File file : files) {
      paths.add(file.toPath());
    }
    return paths;
  }

  /** A file in the project or in the nearest parent that has it; else in the root project. */
  Path find(String path) {
    for (Path base : paths(lineage)) {
      if (Files.exists(base.resolve(path))) {
        return base.resolve(path).normalize();
      }
    }
    return root.toPath().resolve(path).normalize();
  }

  Repository repository() {
    return Repository.around(root.toPath());
  }

  Part part(SourceSetInputs set) {
    return new Part(group, name, set.scope(), repository().pathOf(script.toPath()), set.name);
  }
}
