package dev.threadlint.gate.analysis;

import dev.threadlint.checks.driver.CompiledModule;
import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.gate.cache.ModuleFiles.ClassFile;
import dev.threadlint.gate.request.ExcludedPaths;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.result.LeftOut;
import dev.threadlint.gate.result.Listing;
import dev.threadlint.gate.sources.Archives;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Runs the rules on the classes that have no source, and says what that leaves unknown. */
final class SourcelessRun {
  private final Request request;
  private final CompiledModule module;
  private final ClassIndex shipped;
  private final List<FileResult> files = new ArrayList<>();
  private final List<String> analysed = new ArrayList<>();
  private final List<String> faulty = new ArrayList<>();
  private boolean lacksLines;

  SourcelessRun(Request request, CompiledModule module, ClassIndex shipped) {
    this.request = request;
    this.module = module;
    this.shipped = shipped;
  }

  /** Checks those of an index, and adds the excluded ones to a map by their paths. */
  void check(ClassIndex index, Map<String, LeftOut> leftOut) {
    Path root = Path.of(request.classes().get(0));
    ExcludedPaths excluded = new ExcludedPaths(request.excludes(), List.of(root));
    for (Map.Entry<String, List<String>> each : index.sourceless().entrySet()) {
      String name = each.getValue().get(0);
      ClassFile file = shipped.files().getOrDefault(name, index.file(name));
      String path =
          file.isInJar()
              ? Archives.inside(file.file().toPath(), name + ".class").toString()
              : file.file().getPath();
      if (excluded.test(root.resolve(each.getKey()))) {
        leftOut.put(path, new LeftOut(path, LeftOut.Reason.EXCLUDED));
        continue;
      }
      analysed.add(each.getKey());
      List<Fault> found = module.check(each.getValue());
      if (found.isEmpty()) {
        continue;
      }
      FileResult result = module.result(found, path);
      files.add(result);
      if (!result.findings().isEmpty()) {
        faulty.add(each.getKey());
      }
      if (!result.generated().isEmpty()) {
        leftOut.put(path, new LeftOut(path, LeftOut.Reason.GENERATED_MEMBERS));
      }
      for (Fault fault : found) {
        lacksLines |= fault.place() instanceof Place.InCode && fault.place().line() == 0;
      }
    }
  }

  List<FileResult> files() {
    return files;
  }

  /** Of how many sources the classes were checked. */
  int count() {
    return analysed.size();
  }

  List<String> notices(ClassIndex index) {
    List<String> notices = new ArrayList<>();
    if (request.ofBuild()) {
      if (!faulty.isEmpty()) {
        notices.add(
            "Some findings are in classes whose sources were not found: "
                + Listing.someOf(faulty)
                + ". If the sources were deleted, run clean.");
      }
      return notices;
    }
    if (!analysed.isEmpty()) {
      notices.add(
          (request.sources().isEmpty()
                  ? "Without sources"
                  : "Without the sources " + Listing.someOf(analysed))
              + ", findings have the class files' lines and no columns, and suppressions do not"
              + " apply, as only a source holds them.");
    }
    if (lacksLines) {
      notices.add("Some findings are given line 1, as their class files have no line numbers.");
    }
    List<String> missing = MissingClasses.packages(module, index);
    if (!missing.isEmpty()) {
      notices.add(
          "The class path lacks classes of "
              + Listing.someOf(missing)
              + ". Calls into them are not followed, so faults may be missed.");
    }
    return notices;
  }
}
