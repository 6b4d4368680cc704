package dev.threadlint.gate.analysis;

import dev.threadlint.checks.driver.ClassSummary;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.gate.cache.ModuleFiles;
import dev.threadlint.gate.cache.ModuleFiles.ClassFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Tells which classes were compiled from which source, by their package and SourceFile. */
final class ClassIndex {
  private final Map<String, ClassFile> files;
  private final Map<String, List<String>> bySource = new LinkedHashMap<>();
  private final Map<String, List<String>> sourceless = new LinkedHashMap<>();
  private final Set<String> leftOver = new HashSet<>();
  private final Set<String> otherLanguages = new HashSet<>();
  private final Map<String, Long> api = new HashMap<>();

  /**
   * Sorts a module's classes.
   *
   * @param files those of them that count; any other is hidden by a class for a later release
   */
  ClassIndex(List<ClassSummary> classes, Map<String, ClassFile> files, List<Source> sources) {
    this.files = files;
    for (Source source : sources) {
      bySource.put(source.name(), new ArrayList<>(2));
    }
    for (ClassSummary each : classes) {
      String name = each.name();
      String outermost = ModuleFiles.outermost(name);
      String source =
          each.sourceFile() == null
              ? outermost.concat(".java")
              : Names.packageOf(name).concat(each.sourceFile());
      List<String> siblings = bySource.get(source);
      api.put(name, each.apiHash());
      if (name.endsWith("-info") || !files.containsKey(name)) {
        leftOver.add(name);
      } else if (siblings != null) {
        siblings.add(name);
      } else if (source.endsWith(".java")) {
        sourceless.computeIfAbsent(source, key -> new ArrayList<>()).add(name);
        leftOver.add(name);
      } else if (outermost.equals(name)) {
        // Code that Kotlin inlines makes nested classes that name a library's source.
        otherLanguages.add(source);
      }
    }
  }

  int size() {
    return files.size();
  }

  Map<String, ClassFile> files() {
    return files;
  }

  ClassFile file(String name) {
    return Objects.requireNonNull(files.get(name));
  }

  List<String> namesOf(Source source) {
    return bySource.getOrDefault(source.name(), List.of());
  }

  /** The Java classes whose source is not known, by its name, as {@code shop/Router.java}. */
  Map<String, List<String>> sourceless() {
    return sourceless;
  }

  /** The classes that no present source stands behind. */
  Set<String> leftOver() {
    return leftOver;
  }

  /** How many sources of other languages have classes here. */
  int otherLanguages() {
    return otherLanguages.size();
  }

  /**
   * Whether each class of a source that others can name looks the same to them in a later index.
   */
  boolean keepsApi(Source source, ClassIndex later) {
    for (String name : namesOf(source)) {
      if (!isLocal(name) && !Objects.equals(api.get(name), later.api.get(name))) {
        return false;
      }
    }
    return true;
  }

  private static boolean isLocal(String name) {
    for (int at = name.indexOf('$'); at >= 0; at = name.indexOf('$', at + 1)) {
      if (at + 1 < name.length() && Character.isDigit(name.charAt(at + 1))) {
        return true;
      }
    }
    return false;
  }
}
