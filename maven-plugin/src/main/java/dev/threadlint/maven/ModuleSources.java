package dev.threadlint.maven;

import dev.threadlint.gate.files.FileTree;
import dev.threadlint.gate.files.Fingerprint;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.request.SourceFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.maven.project.MavenProject;

/** The Java files that a module compiles for a scope, parted into written and generated ones. */
final class ModuleSources {
  private final MavenProject project;
  private final Scope scope;
  private final List<CompilerExecution> executions;
  private final Set<File> written = new LinkedHashSet<>();
  private final Set<File> generated = new HashSet<>();
  private final Set<File> compiledElsewhere = new HashSet<>();
  private CompilerExecution chief;

  ModuleSources(MavenProject project, Scope scope, List<CompilerExecution> executions)
      throws IOException {
    this.project = project;
    this.scope = scope;
    this.executions = executions;
    chief = executions.get(0);
    boolean anyUsual = false;
    for (CompilerExecution execution : executions) {
      anyUsual |= execution.isUsual();
    }
    int most = -1;
    for (CompilerExecution execution : executions) {
      List<File> files = select(execution);
      if (anyUsual ? execution.isUsual() : execution.equals(executions.get(0))) {
        written.addAll(files);
        if (files.size() > most) {
          most = files.size();
          chief = execution;
        }
      } else {
        compiledElsewhere.addAll(files);
      }
    }
    written.removeAll(generated);
    compiledElsewhere.removeAll(written);
  }

  /** The roots of all executions, with the one that annotation processors write to. */
  static Set<Path> roots(List<CompilerExecution> executions) {
    Set<Path> roots = new LinkedHashSet<>();
    for (CompilerExecution execution : executions) {
      roots.addAll(execution.roots());
      roots.add(execution.generatedRoot());
    }
    return roots;
  }

  /** The execution that compiles most of the files; its options stand for all. */
  CompilerExecution chief() {
    return chief;
  }

  Collection<File> written() {
    return written;
  }

  int generated() {
    return generated.size();
  }

  /** What the user must know of files that are left out although nobody asked for that. */
  List<String> notices() {
    compiledElsewhere.removeIf(file -> file.getName().equals("module-info.java"));
    return compiledElsewhere.isEmpty()
        ? List.of()
        : List.of(
            "Sources that are compiled for another release or into another folder are not analysed: "
                + compiledElsewhere.size()
                + " in all.");
  }

  /** The written files, as they are now. */
  List<SourceFile> read(Predicate<Path> excluded) throws IOException {
    List<SourceFile> files = new ArrayList<>();
    for (File file : written) {
      long fingerprint = Fingerprint.of(Fingerprint.read(file));
      files.add(new SourceFile(file.getPath(), fingerprint, !excluded.test(file.toPath())));
    }
    return files;
  }

  private List<File> select(CompilerExecution execution) throws IOException {
    Predicate<String> selection = execution.selection();
    List<File> files = new ArrayList<>();
    for (Path root : roots(List.of(execution))) {
      Collection<File> into = isGenerated(root) ? generated : files;
      File folder = root.toFile();
      for (String name : FileTree.list(folder, ".java")) {
        if (selection.test(name)) {
          into.add(new File(folder, name));
        }
      }
    }
    return files;
  }

  /**
   * Generators write below the build folder, or to a folder named after them. The module's own
   * source folder never counts, since then nothing at all would be analysed.
   */
  private boolean isGenerated(Path root) {
    Path base = project.getBasedir().toPath();
    String own =
        scope == Scope.MAIN
            ? project.getBuild().getSourceDirectory()
            : project.getBuild().getTestSourceDirectory();
    if (root.equals(base.resolve(own).normalize())) {
      return false;
    }
    for (CompilerExecution execution : executions) {
      if (root.equals(execution.generatedRoot())) {
        return true;
      }
    }
    for (Path name : base.relativize(root)) {
      if (name.toString().startsWith("generated")) {
        return true;
      }
    }
    return root.startsWith(base.resolve(project.getBuild().getDirectory()).normalize());
  }
}
