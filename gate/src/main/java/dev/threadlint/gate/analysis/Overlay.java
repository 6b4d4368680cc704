package dev.threadlint.gate.analysis;

import dev.threadlint.checks.driver.ClassSummary;
import dev.threadlint.gate.files.FileTree;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.result.AnalysisException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A copy of the module's classes in which those of some sources are compiled anew. The rules learn
 * what other methods do from class files, so these must match the sources; and the classes that
 * ship are not ours to touch.
 */
final class Overlay {
  private static final Pattern LOCAL_CLASS = Pattern.compile("\\$\\d");

  private final Request request;
  private final ClassIndex shipped;
  private final Frontend frontend;

  Overlay(Request request, ClassIndex shipped, Frontend frontend) {
    this.request = request;
    this.shipped = shipped;
    this.frontend = frontend;
  }

  /** Makes the overlay afresh, with new classes for these sources. */
  void build(List<Source> sources) throws IOException, AnalysisException {
    Set<String> replaced = new HashSet<>(Set.of("module-info.class"));
    for (Source source : sources) {
      for (String name : shipped.namesOf(source)) {
        replaced.add(name + ".class");
      }
    }
    FileTree.delete(request.overlay());
    Files.createDirectories(request.overlay());
    for (String name : FileTree.list(new File(request.classes()), ".class")) {
      if (!replaced.contains(name)) {
        Path copy = request.overlay().resolve(name);
        Files.createDirectories(copy.getParent());
        Files.copy(Path.of(request.classes(), name), copy);
      }
    }
    Frontend.await(frontend.compile(request, sources));
  }

  /** Whether every class that other sources can name is still there, and looks the same to them. */
  boolean keepsApi(ClassIndex rebuilt) {
    Map<String, Long> now = new HashMap<>();
    for (ClassSummary each : rebuilt.all()) {
      now.put(each.name(), each.apiHash());
    }
    for (ClassSummary each : shipped.all()) {
      if (!Objects.equals(now.get(each.name()), each.apiHash())
          && !each.name().endsWith("-info")
          && !LOCAL_CLASS.matcher(each.name()).find()) {
        return false;
      }
    }
    return true;
  }
}
