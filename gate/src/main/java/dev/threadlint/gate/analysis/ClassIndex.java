package dev.threadlint.gate.analysis;

import dev.threadlint.checks.driver.ClassSummary;
import dev.threadlint.checks.facts.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells which classes were compiled from which source, by their package and SourceFile. */
final class ClassIndex {
  private final Map<String, List<ClassSummary>> bySource = new HashMap<>();
  private final Set<String> strippedPackages = new HashSet<>();
  private final List<ClassSummary> classes;

  ClassIndex(List<ClassSummary> classes) {
    this.classes = classes;
    for (ClassSummary each : classes) {
      String packagePrefix = Names.packageOf(each.name());
      if (each.sourceFile() != null) {
        bySource
            .computeIfAbsent(packagePrefix + each.sourceFile(), key -> new ArrayList<>())
            .add(each);
      } else if (!each.name().endsWith("-info")) {
        strippedPackages.add(packagePrefix);
      }
    }
  }

  List<ClassSummary> all() {
    return classes;
  }

  List<ClassSummary> of(Source source) {
    return bySource.getOrDefault(source.packagePrefix() + source.path().getName(), List.of());
  }

  List<String> namesOf(Source source) {
    List<String> names = new ArrayList<>();
    for (ClassSummary each : of(source)) {
      names.add(each.name());
    }
    return names;
  }

  /** Whether the source's classes may be among those that do not name their source. */
  boolean mayBeStripped(Source source) {
    return of(source).isEmpty() && strippedPackages.contains(source.packagePrefix());
  }
}
