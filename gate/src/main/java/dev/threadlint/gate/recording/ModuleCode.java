package dev.threadlint.gate.recording;

import dev.threadlint.checks.catalog.Level;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.driver.CompiledModule;
import dev.threadlint.checks.facts.classfile.ClassPath;
import dev.threadlint.checks.facts.classfile.CompiledClass;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.finding.Suppression;
import dev.threadlint.checks.model.Models;
import dev.threadlint.checks.source.ParsedSource;
import dev.threadlint.checks.source.SuppressionText;
import dev.threadlint.gate.checkout.Repository;
import dev.threadlint.gate.checkout.SourceFiles;
import dev.threadlint.gate.checkout.SourceText;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.Coverage;
import dev.threadlint.gate.result.LeftOut;
import dev.threadlint.gate.result.ModuleResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the files of one module's classes, with their static findings and suppressions. */
final class ModuleCode implements AutoCloseable {
  /** A map's compute function runs under the monitor of its bin. */
  private static final Set<RuleId> ABOUT_MONITORS =
      Set.of(RuleId.BLOCKING_IN_SYNCHRONIZED, RuleId.BLOCKING_IN_MAP_COMPUTE);

  private static final int RELEASE = Runtime.version().feature();

  private final RecordedModule module;
  private final Repository repository;
  private final Collection<String> notices;
  private final Settings settings;
  private final ClassPath classes;
  private final Map<String, OwnFile> bySource = new HashMap<>();
  private @Nullable ModuleResult analysis;
  private @Nullable SourceFiles sources;

  /** Analyses nothing yet. What cannot be found out later is told in {@code notices}. */
  ModuleCode(RecordedModule module, Repository repository, Collection<String> notices)
      throws AnalysisException {
    this.module = module;
    this.repository = repository;
    this.notices = notices;
    this.settings = module.sources().settings();
    this.classes = new ClassPath(module.classes(), List.of(), RELEASE);
  }

  Level level() {
    return settings.level(RuleId.PINNED_VIRTUAL_THREAD);
  }

  /** The file of a frame; null if it is not this module's, or is generated or excluded. */
  @Nullable OwnFile fileOf(Frame frame) throws IOException, AnalysisException {
    String name = frame.internalName();
    CompiledClass compiled = classes.ownClasses().contains(name) ? classes.find(name) : null;
    String source =
        compiled == null || compiled.sourceFile() == null
            ? frame.likelySource()
            : name.substring(0, name.lastIndexOf('/') + 1) + compiled.sourceFile();
    if (compiled == null && sources().find(source).isEmpty()) {
      return null;
    }
    if (!bySource.containsKey(source)) {
      bySource.put(source, read(source));
    }
    return bySource.get(source);
  }

  private @Nullable OwnFile read(String source) throws IOException, AnalysisException {
    ModuleResult result = analysis();
    SourceText text = sources().find(source).orElse(null);
    if (text == null) {
      return new OwnFile(source, null, level(), List.of(), List.of());
    }
    for (LeftOut file : result.coverage().leftOut()) {
      if (file.reason() != LeftOut.Reason.GENERATED_MEMBERS && isSame(file.path(), text)) {
        return null;
      }
    }
    List<Finding> findings = new ArrayList<>();
    List<Suppression> suppressions = new ArrayList<>();
    for (FileResult file : result.files().isEmpty() ? parse(text) : result.files()) {
      findings.addAll(file.findings());
      suppressions.addAll(file.suppressions());
    }
    findings.removeIf(
        each -> !ABOUT_MONITORS.contains(each.rule()) || !isSame(each.location().file(), text));
    suppressions.removeIf(
        each -> !each.rule().needsRecording() || !isSame(each.location().file(), text));
    return new OwnFile(source, text, level(), findings, suppressions);
  }

  /** Suppressions hold where no analysis has read them too. */
  private List<FileResult> parse(SourceText text) {
    if (!SuppressionText.maySuppress(text.content())) {
      return List.of();
    }
    String path = repository.root().resolve(text.path()).toString();
    ParsedSource source =
        ParsedSource.parse(Map.<String, Supplier<String>>of(path, text::content)).get(0);
    try (CompiledModule code =
        CompiledModule.open(
            module.classes(), List.of(), RELEASE, Models.load(List.of()), settings)) {
      return List.of(code.result(List.of(), source));
    }
  }

  private ModuleResult analysis() {
    if (analysis == null) {
      analysis = new ModuleResult(List.of(), Coverage.NONE, List.of());
      // The analysis can add to the source roots.
      sources = null;
      try {
        analysis = Objects.requireNonNullElse(module.analyse(), analysis);
      } catch (AnalysisException e) {
        notices.add(
            "No static finding can explain the events in %s, which could not be analysed: %s"
                .formatted(module.name(), e.getMessage()));
      }
    }
    return analysis;
  }

  private SourceFiles sources() throws AnalysisException {
    if (sources == null) {
      sources = new SourceFiles(repository, module.sources().encoding(), module.sources().roots());
    }
    return sources;
  }

  private boolean isSame(String file, SourceText text) {
    return repository.pathOf(Path.of(file)).equals(text.path());
  }

  @Override
  public void close() {
    classes.close();
  }
}
