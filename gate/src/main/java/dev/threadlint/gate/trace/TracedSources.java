package dev.threadlint.gate.trace;

import dev.threadlint.gate.files.FileTree;
import dev.threadlint.gate.result.AnalysisException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The sources outside the known roots that a module's classes were compiled from. Plugins add roots
 * while the lifecycle runs, so a bare goal has only the classes to learn of them from.
 */
public final class TracedSources {
  private static final int NAMES_SHOWN = 3;

  private final KnownLayout layout;
  private final Set<Path> written = new TreeSet<>();
  private final Set<Path> generated = new HashSet<>();
  private final Set<Path> roots = new TreeSet<>();
  private final Set<String> untraced = new TreeSet<>();
  private final Map<Path, Boolean> isGenerated = new HashMap<>();
  private @Nullable CompilerInputs inputs;
  private @Nullable FilesByName inModule;

  /**
   * Traces each class. Where all are named after known sources, that opens no file.
   *
   * @throws AnalysisException if several files could be the source of a class
   */
  public TracedSources(KnownLayout layout) throws IOException, AnalysisException {
    this.layout = layout;
    ClassFolder classes = new ClassFolder(layout.classes().toFile());
    for (Map.Entry<String, File> each : classes.byLikelySource().entrySet()) {
      if (!layout.sources().contains(each.getKey())) {
        trace(new Origin(each.getKey()), each.getValue());
      }
    }
    if (!roots.isEmpty()) {
      addSourcesWithoutClasses(classes.compiledAt());
    }
  }

  /** The files that people wrote, sorted. */
  public Collection<Path> written() {
    return written;
  }

  /** The files of generated roots. */
  public Collection<Path> generated() {
    return generated;
  }

  /** The source roots of the written files. */
  public Collection<Path> roots() {
    return roots;
  }

  /** Names the sources that were not found. They may have been deleted, so nothing fails. */
  public List<String> notices() {
    if (untraced.isEmpty()) {
      return List.of();
    }
    List<String> shown =
        new ArrayList<>(untraced).subList(0, Math.min(NAMES_SHOWN, untraced.size()));
    int more = untraced.size() - shown.size();
    return List.of(
        "Some classes are not analysed, as their sources were not found: "
            + String.join(", ", shown)
            + (more > 0 ? " and " + more + " more" : "")
            + ". If a plugin adds their source root, compile in the same command as this goal."
            + " If the sources were deleted, run clean.");
  }

  private void trace(Origin likely, File classFile) throws IOException, AnalysisException {
    // Once the lists are read they spare opening each generated class. Often they never are.
    if (inputs != null && takeListed(likely)) {
      return;
    }
    String name = ClassFolder.sourceName(classFile);
    Origin origin = name == null ? likely : new Origin(likely.folder() + name);
    if (!origin.path().endsWith(".java")
        || layout.sources().contains(origin.path())
        || !layout.selects(origin.path())
        || takeListed(origin)
        || takeMisplaced(origin)
        || (inputs().predate(classFile) && takeFromModule(origin))) {
      return;
    }
    // With no name, it is a second class of a file compiled with -g:none, or never had a source.
    if (name != null || !isKnownPackage(origin.folder())) {
      untraced.add(origin.path());
    }
  }

  private boolean takeListed(Origin origin) throws IOException {
    boolean found = false;
    for (Path file : inputs().named(origin.fileName())) {
      Path root = origin.rootOf(file);
      // Of a known root that has the file no longer, it was deleted.
      if (root != null
          && (layout.roots().contains(root)
              || isGenerated(root)
              || (file.toFile().isFile() && origin.isDeclaredBy(file, layout.encoding())))) {
        take(origin, file);
        found = true;
      }
    }
    return found;
  }

  private boolean takeMisplaced(Origin origin) throws IOException {
    for (Path file : inputs().named(origin.fileName())) {
      if (file.toFile().isFile() && origin.isDeclaredBy(file, layout.encoding())) {
        take(origin, file);
        return true;
      }
    }
    return false;
  }

  private boolean takeFromModule(Origin origin) throws IOException, AnalysisException {
    if (inModule == null) {
      inModule = FilesByName.below(layout.module(), layout.otherFolders());
    }
    List<Path> candidates = new ArrayList<>();
    for (Path file : inModule.named(origin.fileName())) {
      if (origin.isDeclaredBy(file, layout.encoding())) {
        // A namesake of a generated file is its template.
        if (isInKnownRoot(file) || isGenerated(rootOrFolder(origin, file))) {
          take(origin, file);
          return true;
        }
        candidates.add(file);
      }
    }
    if (candidates.size() > 1) {
      Collections.sort(candidates);
      throw new AnalysisException(
          "Cannot tell which of %s was compiled. Compile in the same command as this goal."
              .formatted(candidates));
    }
    for (Path file : candidates) {
      take(origin, file);
    }
    return !candidates.isEmpty();
  }

  private void take(Origin origin, Path file) {
    if (isInKnownRoot(file) || !layout.selects(origin.path())) {
      return;
    }
    if (isGenerated(rootOrFolder(origin, file))) {
      generated.add(file);
      return;
    }
    written.add(file);
    Path root = origin.rootOf(file);
    if (root != null) {
      roots.add(root);
    }
  }

  /** An old file with no class was not meant for the compiler, unless it is listed. */
  private void addSourcesWithoutClasses(long compiledAt) throws IOException {
    Collection<Path> otherFolders = layout.otherFolders();
    for (Path root : roots) {
      // A file that lies in the module's own folder does not make all below it a source.
      if (layout.module().startsWith(root)) {
        continue;
      }
      for (String name : FileTree.list(root.toFile(), ".java")) {
        Path file = root.resolve(name);
        if (layout.selects(name)
            && !isInKnownRoot(file)
            && !isBelow(file, otherFolders)
            && !generated.contains(file)
            && (file.toFile().lastModified() > compiledAt
                || inputs().named(file.toFile().getName()).contains(file))) {
          written.add(file);
        }
      }
    }
  }

  private CompilerInputs inputs() throws IOException {
    if (inputs == null) {
      inputs = new CompilerInputs(layout.compilerStatus(), layout.module());
    }
    return inputs;
  }

  private boolean isGenerated(Path root) {
    Boolean known = isGenerated.get(root);
    if (known == null) {
      known = layout.isGenerated(root);
      isGenerated.put(root, known);
    }
    return known;
  }

  private boolean isKnownPackage(String folder) {
    for (String source : layout.sources()) {
      if (source.startsWith(folder) && source.indexOf('/', folder.length()) < 0) {
        return true;
      }
    }
    return false;
  }

  private boolean isInKnownRoot(Path file) {
    return isBelow(file, layout.roots());
  }

  private static boolean isBelow(Path file, Collection<Path> folders) {
    for (Path folder : folders) {
      if (file.startsWith(folder)) {
        return true;
      }
    }
    return false;
  }

  private static Path rootOrFolder(Origin origin, Path file) {
    Path root = origin.rootOf(file);
    return root != null ? root : file.resolveSibling(".").normalize();
  }
}
