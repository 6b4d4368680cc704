package dev.threadlint.gate.goal;

import dev.threadlint.gate.Gate;
import dev.threadlint.gate.audit.AuditResult;
import dev.threadlint.gate.audit.AuditTarget;
import dev.threadlint.gate.files.FileTree;
import dev.threadlint.gate.request.Jdk;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.sources.SourceSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What an audit reads of a module of a build. Its classes are first made to fit their sources. */
final class BuiltTarget implements Audit.Finder<AuditTarget>, Audit.Analyser {
  private final BuiltModule module;
  private final Audit.Finder<Audit.Dependencies> dependencies;
  private final List<String> notices = new ArrayList<>();

  BuiltTarget(BuiltModule module, Audit.Finder<Audit.Dependencies> dependencies) {
    this.module = module;
    this.dependencies = dependencies;
  }

  /** What {@link #find} has to tell the user; it fills this list. */
  List<String> notices() {
    return notices;
  }

  @Override
  public AuditTarget find() throws IOException, AnalysisException {
    Audit.Dependencies found = dependencies.find();
    Jdk jdk = module.compilers(Scope.MAIN).get(0).jdk();
    return new AuditTarget(
        module.folder(),
        found.libraries().isEmpty() ? List.of() : classes(found.siblings()),
        found.libraries(),
        List.of(),
        module.reachableRoots(Scope.MAIN),
        module.encoding(Scope.MAIN),
        jdk);
  }

  private List<Path> classes(List<SourceSet.Dependency> siblings)
      throws IOException, AnalysisException {
    List<Path> classes = new ArrayList<>();
    List<SourceSet> sets = new ArrayList<>(module.sourceSets(Scope.MAIN));
    int own = sets.size();
    for (SourceSet.Dependency dependency : siblings) {
      if (dependency.sibling() != null) {
        sets.add(dependency.sibling());
      } else {
        classes.add(dependency.file().toPath());
      }
    }
    for (SourceSet set : sets) {
      if (isUncompiled(set)) {
        notices.add(
            set.name()
                + " is not compiled, so every finding counts as reached. Compile it first, to see which are.");
        return List.of();
      }
    }
    Gate gate = gate();
    List<Path> current = new ArrayList<>();
    for (int i = 0; i < sets.size(); i++) {
      current.addAll(i < own ? gate.bringUpToDate(sets.get(i)) : gate.currentClasses(sets.get(i)));
    }
    current.addAll(classes);
    List<Path> filled = new ArrayList<>();
    for (Path root : current) {
      if (Files.isRegularFile(root) || hasClasses(root)) {
        filled.add(root);
      }
    }
    return filled;
  }

  private static boolean isUncompiled(SourceSet set) throws IOException {
    return set.compiledSince() == 0
        && !Files.isRegularFile(set.classes())
        && !hasClasses(set.classes())
        && !FileTree.list(set.sourceFolder().toFile(), ".java").isEmpty();
  }

  private static boolean hasClasses(Path folder) throws IOException {
    return !FileTree.list(folder.toFile(), ".class").isEmpty();
  }

  @Override
  public AuditResult analyse(AuditTarget target) throws IOException, AnalysisException {
    return gate().audit(target);
  }

  private Gate gate() throws IOException, AnalysisException {
    return module.gate(module.preferences(module.sourceSets(Scope.MAIN).get(0), module.settings()));
  }
}
