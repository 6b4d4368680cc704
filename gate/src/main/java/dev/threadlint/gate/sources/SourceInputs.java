package dev.threadlint.gate.sources;

import dev.threadlint.checks.facts.Names;
import dev.threadlint.gate.files.FileTree;
import dev.threadlint.gate.files.Fingerprint;
import dev.threadlint.gate.files.SourceHeader;
import dev.threadlint.gate.result.AnalysisException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The sources that a user names for some classes: folders, jars and single files. A folder may lie
 * above the roots, as {@code src} does. The roots are then those in which the classes' sources are.
 */
final class SourceInputs {
  private static final String SUFFIX = ".java";

  private final Set<String> wanted = new LinkedHashSet<>();
  private final Charset encoding;
  private final Set<Path> roots = new LinkedHashSet<>();
  private final Map<Path, String> files = new LinkedHashMap<>();
  private final List<Path> strangers = new ArrayList<>();

  /**
   * Starts with none, for classes with names such as {@code shop/Router$1}. With no classes, any
   * source will do.
   */
  SourceInputs(List<String> classes, Charset encoding) {
    for (String name : classes) {
      wanted.add(sourceOf(name));
    }
    this.encoding = encoding;
  }

  /** The source that a class's name suggests. */
  static String sourceOf(String className) {
    return Names.topLevel(className).concat(SUFFIX);
  }

  /** Each file with its package and name, as {@code shop/Router.java}. */
  Map<Path, String> files() {
    return files;
  }

  List<Path> roots() {
    return new ArrayList<>(roots);
  }

  /** The files of the named folders that lie in none of the roots, such as tests. */
  List<Path> strangers() {
    return strangers;
  }

  void add(Path given, Archives archives) throws IOException, AnalysisException {
    if (Files.isRegularFile(given) && given.toString().endsWith(SUFFIX)) {
      take(given, nameOf(given));
      return;
    }
    boolean isFolder = Files.isDirectory(given);
    List<String> entries =
        isFolder ? FileTree.list(given.toFile(), SUFFIX) : archives.entries(given);
    entries.removeIf(entry -> !entry.endsWith(SUFFIX));
    if (entries.isEmpty()) {
      throw new AnalysisException(given + " holds no Java sources.");
    }
    Map<Path, String> uncompiled = new LinkedHashMap<>();
    List<Path> found = archives.files(given, entries);
    for (int i = 0; i < found.size(); i++) {
      Path file = found.get(i);
      String name = wanted.contains(entries.get(i)) ? entries.get(i) : nameOf(file);
      if (wanted.isEmpty() || wanted.contains(name)) {
        take(file, name);
      } else {
        uncompiled.put(file, name);
      }
    }
    boolean anyCompiled = uncompiled.size() < found.size();
    if (isFolder) {
      addNew(uncompiled, anyCompiled);
    } else if (!anyCompiled) {
      throw new AnalysisException(given + " holds the source of none of the classes.");
    }
  }

  /** A file with no class yet is compiled for the analysis. A jar's is not, as it does not ship. */
  private void addNew(Map<Path, String> uncompiled, boolean rootsAreKnown) {
    for (Map.Entry<Path, String> each : uncompiled.entrySet()) {
      if (!rootsAreKnown || SourceSearch.isBelow(each.getKey(), roots)) {
        files.put(each.getKey(), each.getValue());
      } else if (!each.getValue().endsWith("-info.java")) {
        strangers.add(each.getKey());
      }
    }
  }

  private void take(Path file, String name) {
    files.put(file, name);
    roots.add(SourceSearch.rootOf(file, name));
  }

  private String nameOf(Path file) throws IOException {
    String text = new String(Fingerprint.read(file.toFile()), encoding);
    return SourceHeader.of(text).packagePrefix() + file.getFileName();
  }
}
