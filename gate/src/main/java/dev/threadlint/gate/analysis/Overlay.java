package dev.threadlint.gate.analysis;

import dev.threadlint.gate.cache.ModuleFiles.ClassFile;
import dev.threadlint.gate.files.FileTree;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.result.AnalysisException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A copy of the module's classes in which those of some sources are compiled anew. The classes that
 * ship are not ours to touch.
 */
final class Overlay {
  private static final String API_CHANGED = "api-changed";
  private static final int ERRORS_SHOWN = 10;

  private final Request request;
  private final ClassIndex shipped;
  private final Javac javac;
  private final Set<Source> required = new LinkedHashSet<>();
  private final Set<Source> optional = new LinkedHashSet<>();
  private final Set<Source> refused = new LinkedHashSet<>();

  Overlay(Request request, ClassIndex shipped, Javac javac) {
    this.request = request;
    this.shipped = shipped;
    this.javac = javac;
  }

  /** Whether a class folder is an overlay that looks different to the code that uses it. */
  static boolean changesApi(Path folder) {
    return Files.exists(folder.resolve(API_CHANGED));
  }

  void noteChangedApi() throws IOException {
    Files.writeString(request.overlay().resolve(API_CHANGED), "");
  }

  /** Adds a source whose errors fail the analysis. */
  void require(Source source) {
    optional.remove(source);
    refused.remove(source);
    required.add(source);
  }

  /** Adds a source that keeps its shipped classes if it has errors. */
  void offer(Source source) {
    if (!required.contains(source) && !refused.contains(source)) {
      optional.add(source);
    }
  }

  /** The sources that get new classes. */
  List<Source> sources() {
    List<Source> all = new ArrayList<>(required);
    all.addAll(optional);
    return all;
  }

  /** The sources that javac could not compile, and that so keep their shipped classes. */
  Collection<Source> refused() {
    return refused;
  }

  /** Makes the overlay afresh. */
  void build() throws IOException, AnalysisException {
    while (true) {
      copyOtherClasses();
      List<Javac.Problem> problems = javac.compile(request, sources());
      if (problems.isEmpty()) {
        return;
      }
      if (optional.isEmpty()) {
        throw doNotCompile(problems);
      }
      Set<Source> faulty = new LinkedHashSet<>();
      for (Javac.Problem problem : problems) {
        faulty.add(problem.source());
      }
      faulty.retainAll(optional);
      // A required source may lack what a weaver adds to an optional one.
      if (faulty.isEmpty()) {
        faulty.addAll(optional);
      }
      optional.removeAll(faulty);
      refused.addAll(faulty);
    }
  }

  private void copyOtherClasses() throws IOException {
    Set<String> replaced = new HashSet<>();
    for (Source source : sources()) {
      replaced.addAll(shipped.namesOf(source));
    }
    FileTree.delete(request.overlay());
    Files.createDirectories(request.overlay());
    for (Map.Entry<String, ClassFile> each : shipped.files().entrySet()) {
      Path copy = request.overlay().resolve(each.getKey() + ".class").normalize();
      // The names in a jar may lead anywhere.
      if (!replaced.contains(each.getKey()) && copy.startsWith(request.overlay())) {
        Files.createDirectories(copy.getParent());
        Files.write(copy, each.getValue().bytes());
      }
    }
  }

  private AnalysisException doNotCompile(List<Javac.Problem> problems) {
    StringBuilder message =
        new StringBuilder(
            request.ofBuild()
                ? "The sources do not compile:"
                : "Some classes do not fit their sources, and those do not compile. Build the classes again, complete the class path, or name no sources.");
    for (Javac.Problem problem : problems.subList(0, Math.min(ERRORS_SHOWN, problems.size()))) {
      message.append("\n  ").append(problem.message());
    }
    int hidden = problems.size() - ERRORS_SHOWN;
    return new AnalysisException(
        message + (hidden > 0 ? "\n  and " + hidden + " more errors" : ""));
  }
}
