package dev.threadlint.gate.sources;

import dev.threadlint.checks.facts.Names;
import dev.threadlint.gate.files.Fingerprint;
import dev.threadlint.gate.files.SourceHeader;
import dev.threadlint.gate.result.AnalysisException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks for the source of a class: in the known roots, the compiler's inputs, and the module. */
final class SourceSearch {
  private final SourceSet set;
  private final Collection<Path> roots;
  private final Charset encoding;
  private @Nullable List<Path> inputs;
  private @Nullable List<Path> inModule;

  SourceSearch(SourceSet set, Collection<Path> roots, Charset encoding) {
    this.set = set;
    this.roots = roots;
    this.encoding = encoding;
  }

  /** The file for a package and name such as {@code shop/Router.java}; null if there is none. */
  @Nullable Path find(String name) throws IOException, AnalysisException {
    for (Path root : roots) {
      if (root.resolve(name).toFile().isFile()) {
        return root.resolve(name);
      }
    }
    // A list that was written in a copy of the module names that copy's files.
    List<Path> found = declaring(name, listsThisModule() ? inputs() : List.of());
    if (found.isEmpty()) {
      if (inModule == null) {
        inModule = new ArrayList<>();
        collect(set.module().toFile(), set.otherFolders(), inModule);
      }
      found = declaring(name, inModule);
    }
    for (Path file : found) {
      // A namesake of a generated file is its template.
      if (found.size() == 1
          || isBelow(file, roots)
          || file.startsWith(set.buildFolder())
          || isInput(file)) {
        return file;
      }
    }
    if (!found.isEmpty()) {
      Collections.sort(found);
      throw new AnalysisException(
          "Cannot tell which of %s was compiled. Compile in the same command as this goal."
              .formatted(found));
    }
    return null;
  }

  /** Whether the compiler was given the file, as far as is known. */
  boolean mayBeInput(Path file) throws IOException {
    return inputs().isEmpty() || isInput(file);
  }

  /** The root above a file; its own folder if the folders do not spell its package. */
  static Path rootOf(Path file, String name) {
    Path root = file;
    for (int up = file.endsWith(name) ? Path.of(name).getNameCount() : 1; up > 0; up--) {
      root = root.resolve("..");
    }
    return root.normalize();
  }

  static boolean isBelow(Path file, Collection<Path> folders) {
    for (Path folder : folders) {
      if (file.startsWith(folder)) {
        return true;
      }
    }
    return false;
  }

  /** The module may have lain elsewhere then: CI jobs hand the build folder on to others. */
  private boolean isInput(Path file) throws IOException {
    for (Path input : inputs()) {
      if (input.equals(file) || input.endsWith(set.module().relativize(file))) {
        return true;
      }
    }
    return false;
  }

  private boolean listsThisModule() throws IOException {
    for (Path input : inputs()) {
      if (input.startsWith(set.module())) {
        return true;
      }
    }
    return false;
  }

  private List<Path> inputs() throws IOException {
    if (inputs == null) {
      inputs = set.compilerInputs();
    }
    return inputs;
  }

  /**
   * The files of the name that declare its package. javac does not mind which folder they are in.
   */
  private List<Path> declaring(String name, List<Path> files) throws IOException {
    String folder = Names.packageOf(name);
    Path fileName = Path.of(name.substring(folder.length()));
    List<Path> found = new ArrayList<>();
    for (Path file : files) {
      if (file.endsWith(fileName) && file.toFile().isFile()) {
        String text = new String(Fingerprint.read(file.toFile()), encoding);
        if (SourceHeader.of(text).packagePrefix().equals(folder)) {
          found.add(file);
        }
      }
    }
    return found;
  }

  /** Lists the Java files, apart from those of hidden folders and of modules inside this one. */
  private static void collect(File folder, Collection<Path> without, List<Path> into) {
    File[] children = without.contains(folder.toPath()) ? null : folder.listFiles();
    for (File child : children == null ? new File[0] : children) {
      String name = child.getName();
      if (name.endsWith(".java")) {
        into.add(child.toPath());
      } else if (!name.startsWith(".")
          && !name.equals("node_modules")
          && Files.isDirectory(child.toPath(), LinkOption.NOFOLLOW_LINKS)
          && !new File(child, "pom.xml").exists()) {
        collect(child, without, into);
      }
    }
  }
}
