package dev.threadlint.gate.sources;

import dev.threadlint.gate.files.FileTree;
import dev.threadlint.gate.files.Fingerprint;
import dev.threadlint.gate.files.SourceHeader;
import dev.threadlint.gate.result.AnalysisException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The Java files whose classes go into one output folder, parted into written and generated. */
public final class JavaFiles {
  private final SourceSet set;
  private final List<CompileStep> steps;
  private final Set<Path> roots = new LinkedHashSet<>();

  /** Each file with its path below its root, as {@code shop/Router.java}. */
  private final Map<File, String> written = new LinkedHashMap<>();

  private final Map<File, String> generated = new LinkedHashMap<>();
  private final Set<String> names = new HashSet<>();
  private CompileStep chief;
  private boolean hasClasses;

  private JavaFiles(SourceSet set, List<CompileStep> steps) throws IOException {
    this.set = set;
    this.steps = steps;
    chief = steps.get(0);
    int most = -1;
    for (CompileStep step : steps) {
      int count = 0;
      Set<Path> own = new LinkedHashSet<>(step.roots());
      own.add(step.generatedRoot());
      for (Path root : own) {
        count += addRoot(root, step.selection(), List.of());
      }
      if (count > most) {
        most = count;
        chief = step;
      }
    }
  }

  /**
   * The files of each output folder, the module's usual one first.
   *
   * @throws AnalysisException if several files could be the source of a class
   */
  public static List<JavaFiles> of(SourceSet set) throws IOException, AnalysisException {
    Map<Path, List<CompileStep>> byOutput = new LinkedHashMap<>();
    byOutput.put(set.classes(), new ArrayList<>());
    for (CompileStep step : set.steps()) {
      byOutput.putIfAbsent(step.output(), new ArrayList<>());
      byOutput.getOrDefault(step.output(), new ArrayList<>()).add(step);
    }
    List<JavaFiles> outputs = new ArrayList<>();
    for (List<CompileStep> steps : byOutput.values()) {
      if (!steps.isEmpty()) {
        JavaFiles files = new JavaFiles(set, steps);
        files.traceClasses();
        outputs.add(files);
      }
    }
    return outputs;
  }

  /** The step that compiles most of the files; its options stand for all. */
  public CompileStep chief() {
    return chief;
  }

  boolean hasClasses() {
    return hasClasses;
  }

  /** Whether compiling the written files must give a class. */
  boolean declaresTypes() throws IOException, AnalysisException {
    for (File file : written.keySet()) {
      String text = new String(Fingerprint.read(file), chief.encoding());
      if (!file.getName().endsWith("-info.java") && SourceHeader.of(text).hasDeclarations()) {
        return true;
      }
    }
    return false;
  }

  /** The source roots, with generated ones and those that only the classes told of. */
  public Set<Path> roots() {
    return roots;
  }

  /** The files that people wrote, each with its path below its root. */
  public Map<File, String> written() {
    return written;
  }

  /** The files of generated roots, each with its path below its root. */
  public Map<File, String> generated() {
    return generated;
  }

  /**
   * Adds the sources of the classes that come from no known file. javac also compiles an excluded
   * file that another one needs, and a bare goal runs without the plugins that add source roots.
   * Where all classes are named after known files, that opens no file.
   */
  private void traceClasses() throws IOException, AnalysisException {
    SourceSearch search = new SourceSearch(set, roots, chief.encoding());
    for (Map.Entry<String, File> each : ClassFolder.byLikelySource(chief.output()).entrySet()) {
      hasClasses = true;
      String name =
          names.contains(each.getKey()) ? "" : ClassFolder.sourceOf(each.getKey(), each.getValue());
      Path file = name.endsWith(".java") && !names.contains(name) ? search.find(name) : null;
      if (file == null || written.containsKey(file.toFile())) {
        continue;
      }
      Path root = SourceSearch.rootOf(file, name);
      boolean isGenerated = isGenerated(root);
      // A file in the module's own folder does not make all below it a source.
      if (!SourceSearch.isBelow(file, roots)
          && file.endsWith(name)
          && !set.module().startsWith(root)
          && (isGenerated || search.mayBeInput(file))) {
        addRoot(root, chief.selection(), set.otherFolders());
      }
      names.add(name);
      (isGenerated ? generated : written).put(file.toFile(), name);
    }
  }

  private int addRoot(Path root, Predicate<String> selection, Collection<Path> without)
      throws IOException {
    roots.add(root);
    File folder = root.toFile();
    Map<File, String> into = isGenerated(root) ? generated : written;
    int count = 0;
    for (String name : FileTree.list(folder, ".java")) {
      File file = new File(folder, name);
      if (selection.test(name)
          && (without.isEmpty() || !SourceSearch.isBelow(file.toPath(), without))) {
        names.add(name);
        into.put(file, name);
        count += into == written ? 1 : 0;
      }
    }
    // A root may lie inside another.
    written.keySet().removeAll(generated.keySet());
    return count;
  }

  /** The module's own source folder never is, since then nothing at all would be analysed. */
  private boolean isGenerated(Path root) {
    boolean generatedRoot = root.startsWith(set.buildFolder());
    for (CompileStep step : steps) {
      generatedRoot |= root.equals(step.generatedRoot());
    }
    return generatedRoot && !root.equals(set.sourceFolder());
  }
}
