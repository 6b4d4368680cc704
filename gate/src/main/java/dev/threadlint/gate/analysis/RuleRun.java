package dev.threadlint.gate.analysis;

import dev.threadlint.checks.driver.CompiledModule;
import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.checks.source.ParsedSource;
import dev.threadlint.checks.source.SuppressionText;
import dev.threadlint.gate.request.ExcludedPaths;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.Coverage;
import dev.threadlint.gate.result.LeftOut;
import dev.threadlint.gate.result.ModuleResult;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;

/**
 * One run of the rules over a module's classes. The sources that have a fault or may have a
 * suppression are parsed on the second thread meanwhile.
 */
final class RuleRun {
  private final CompiledModule module;
  private final ClassIndex index;
  private final List<Source> sources;

  private final Map<Source, List<Fault>> faults = new LinkedHashMap<>();
  private final Parsing parsing;

  RuleRun(CompiledModule module, ClassIndex index, List<Source> sources, SecondThread second) {
    this.module = module;
    this.index = index;
    this.sources = sources;
    this.parsing = new Parsing(sources, second);
  }

  /** Checks the classes of each source, unless told meanwhile that they are the wrong ones. */
  void check(BooleanSupplier abandoned) {
    module.leftOver(index.leftOver());
    try (parsing) {
      if (!abandoned.getAsBoolean()) {
        parsing.expect();
      }
      for (Source source : sources) {
        if (source.file().leftOut() == null && !abandoned.getAsBoolean()) {
          List<Fault> found = module.check(index.namesOf(source));
          if (!found.isEmpty() || SuppressionText.maySuppress(source.text())) {
            faults.put(source, found);
            parsing.need(source);
          }
        }
        parsing.pass(source);
      }
    }
  }

  boolean hasFaults(Source source) {
    return !faults.getOrDefault(source, List.of()).isEmpty();
  }

  /** Checks the classes that have no source, and places all faults. */
  ModuleResult result(Request request, List<String> notices) throws AnalysisException {
    Map<String, LeftOut> leftOut = new TreeMap<>();
    List<FileResult> sourceless = checkSourceless(request, leftOut, notices);
    Map<String, ParsedSource> parsed = parsing.trees();
    List<FileResult> files = new ArrayList<>();
    int analysed = 0;
    for (Source source : sources) {
      LeftOut.Reason reason = source.file().leftOut();
      analysed += reason == null ? 1 : 0;
      List<Fault> found = faults.get(source);
      if (found != null) {
        FileResult result = module.result(found, Objects.requireNonNull(parsed.get(source.path())));
        if (!result.findings().isEmpty() || !result.suppressions().isEmpty()) {
          files.add(result);
        }
        reason = result.generated().isEmpty() ? null : LeftOut.Reason.GENERATED_MEMBERS;
      }
      if (reason != null) {
        leftOut.put(source.path(), new LeftOut(source.path(), reason));
      }
    }
    files.addAll(sourceless);
    notices.addAll(module.notices());
    return new ModuleResult(
        files,
        new Coverage(analysed, index.size(), List.copyOf(leftOut.values()), index.otherLanguages()),
        notices);
  }

  private List<FileResult> checkSourceless(
      Request request, Map<String, LeftOut> leftOut, List<String> notices) {
    List<FileResult> files = new ArrayList<>();
    List<String> faulty = new ArrayList<>();
    Path root = Path.of(request.classes().get(0));
    ExcludedPaths excluded = new ExcludedPaths(request.excludes(), List.of(root));
    for (Map.Entry<String, List<String>> each : index.sourceless().entrySet()) {
      String path = shippedPath(request, each.getValue().get(0));
      if (excluded.test(root.resolve(each.getKey()))) {
        leftOut.put(path, new LeftOut(path, LeftOut.Reason.EXCLUDED));
        continue;
      }
      List<Fault> found = module.check(each.getValue());
      if (!found.isEmpty()) {
        files.add(module.result(found, path));
        faulty.add(each.getKey());
      }
    }
    if (!faulty.isEmpty()) {
      notices.add(
          "Some findings are in classes whose sources were not found: "
              + ModuleAnalysis.someOf(faulty)
              + ". If the sources were deleted, run clean.");
    }
    return files;
  }

  private static String shippedPath(Request request, String name) {
    for (String root : request.classes()) {
      if (new File(root, name + ".class").exists()) {
        return new File(root, name + ".class").getPath();
      }
    }
    return new File(request.classes().get(0), name + ".class").getPath();
  }
}
