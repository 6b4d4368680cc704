package dev.threadlint.gate.analysis;

import dev.threadlint.checks.driver.CompiledModule;
import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.checks.source.ParsedSource;
import dev.threadlint.checks.source.SuppressionText;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.Coverage;
import dev.threadlint.gate.result.LeftOut;
import dev.threadlint.gate.result.ModuleResult;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;

/**
 * One run of the rules over a module's classes. The sources that have a fault or may have a
 * suppression are parsed on the second thread meanwhile.
 */
final class RuleRun {
  private final Request request;
  private final CompiledModule module;
  private final ClassIndex index;
  private final List<Source> sources;

  private final Map<Source, List<Fault>> faults = new LinkedHashMap<>();
  private final Parsing parsing;

  RuleRun(
      Request request,
      CompiledModule module,
      ClassIndex index,
      List<Source> sources,
      SecondThread second) {
    this.request = request;
    this.module = module;
    this.index = index;
    this.sources = sources;
    this.parsing = new Parsing(sources, second);
  }

  /** Checks the classes of each source, unless told meanwhile that they are the wrong ones. */
  void check(BooleanSupplier abandoned) {
    module.leftOver(leftOver());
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

  /** Where a user names a jar, or no sources at all, a class without one is as good as any. */
  private Set<String> leftOver() {
    Set<String> names = new HashSet<>(index.leftOver());
    if (!request.ofBuild()) {
      for (List<String> ofOneSource : index.sourceless().values()) {
        for (String name : ofOneSource) {
          if (sources.isEmpty() || index.file(name).isInJar()) {
            names.remove(name);
          }
        }
      }
    }
    return names;
  }

  boolean hasFaults(Source source) {
    return !faults.getOrDefault(source, List.of()).isEmpty();
  }

  /** Checks the classes that have no source, and places all faults. */
  ModuleResult result(ClassIndex shipped, List<String> notices) throws AnalysisException {
    Map<String, LeftOut> leftOut = new TreeMap<>();
    SourcelessRun sourceless = new SourcelessRun(request, module, shipped);
    sourceless.check(index, leftOut);
    notices.addAll(sourceless.notices(index));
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
    files.addAll(sourceless.files());
    notices.addAll(module.notices());
    return new ModuleResult(
        files,
        new Coverage(
            analysed,
            index.size(),
            List.copyOf(leftOut.values()),
            index.otherLanguages(),
            sourceless.count()),
        notices);
  }
}
