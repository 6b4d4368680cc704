package dev.threadlint.maven;

import dev.threadlint.gate.files.FileTree;
import dev.threadlint.gate.files.Fingerprint;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.request.SourceFile;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.trace.KnownLayout;
import dev.threadlint.gate.trace.TracedSources;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.maven.model.Build;
import org.apache.maven.model.Resource;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** The Java files that a module compiles for a scope, parted into written and generated ones. */
final class ModuleSources {
  private final MavenProject project;
  private final Scope scope;
  private final List<CompilerExecution> executions;
  private final Set<File> written = new LinkedHashSet<>();
  private final Set<File> generated = new HashSet<>();
  private final Set<File> compiledElsewhere = new HashSet<>();
  private final Set<String> names = new HashSet<>();
  private final List<Predicate<String>> selections = new ArrayList<>();
  private CompilerExecution chief;
  private @Nullable TracedSources traced;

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

  /** Takes in the sources of those classes that come from no known root. */
  void traceClasses() throws IOException, AnalysisException {
    traced = new TracedSources(new Layout(chief.encoding()));
    for (Path file : traced.written()) {
      written.add(file.toFile());
    }
    for (Path file : traced.generated()) {
      generated.add(file.toFile());
    }
  }

  /** The roots that only the classes told of. */
  Collection<Path> tracedRoots() {
    return traced == null ? List.of() : traced.roots();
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
    List<String> notices = new ArrayList<>(traced == null ? List.of() : traced.notices());
    if (!compiledElsewhere.isEmpty()) {
      notices.add(
          "Sources that are compiled for another release or into another folder are not analysed: "
              + compiledElsewhere.size()
              + " in all.");
    }
    return notices;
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
    selections.add(selection);
    List<File> files = new ArrayList<>();
    for (Path root : roots(List.of(execution))) {
      Collection<File> into = isGenerated(root) ? generated : files;
      File folder = root.toFile();
      for (String name : FileTree.list(folder, ".java")) {
        names.add(name);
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

  private final class Layout implements KnownLayout {
    private final Set<Path> roots = ModuleSources.roots(executions);
    private final Charset encoding;

    Layout(Charset encoding) {
      this.encoding = encoding;
    }

    @Override
    public Charset encoding() {
      return encoding;
    }

    @Override
    public Path module() {
      return project.getBasedir().toPath();
    }

    @Override
    public Path classes() {
      return chief.output();
    }

    @Override
    public Path compilerStatus() {
      return ReactorLayout.buildDirectory(project)
          .resolve("maven-status/maven-compiler-plugin")
          .resolve(CompilerExecution.goal(scope));
    }

    @Override
    public Collection<Path> roots() {
      return roots;
    }

    @Override
    public Set<String> sources() {
      return names;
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
          paths.add(module().resolve(folder).normalize());
        }
      }
      return paths;
    }

    @Override
    public boolean isGenerated(Path root) {
      return ModuleSources.this.isGenerated(root);
    }

    @Override
    public boolean selects(String source) {
      for (Predicate<String> selection : selections) {
        if (selection.test(source)) {
          return true;
        }
      }
      return false;
    }
  }
}
