package dev.threadlint.gate.recording;

import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.gate.goal.GatedModule;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.ModuleResult;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A module whose code may have run in a recording. Nothing of it is analysed until an event passes
 * through it.
 */
public final class RecordedModule {
  private final String name;
  private final List<Path> classes;
  private final Sources sources;
  private final @Nullable Analysis analysis;

  /** Gives the module's static findings. */
  public interface Analysis {
    /** A failure is only a notice. */
    ModuleResult run() throws AnalysisException;
  }

  /** What a front end knows of the module without an analysis. */
  interface Sources {
    Settings settings() throws AnalysisException;

    List<Path> roots();

    Charset encoding() throws AnalysisException;
  }

  private RecordedModule(
      String name, List<Path> classes, Sources sources, @Nullable Analysis analysis) {
    this.name = name;
    this.classes = classes;
    this.sources = sources;
    this.analysis = analysis;
  }

  /** A module of a build, with the folders or jars of its main classes. */
  public static RecordedModule of(String name, GatedModule module, List<Path> classes) {
    return new RecordedModule(
        name, classes, new OfModule(module), () -> module.analyse(Scope.MAIN, module.settings()));
  }

  /** Code that cannot be analysed, so that no static finding explains its events. */
  public static RecordedModule unanalysed(
      String name,
      List<Path> sourceRoots,
      List<Path> classes,
      Charset encoding,
      Settings settings) {
    return new RecordedModule(name, classes, new Given(settings, sourceRoots, encoding), null);
  }

  /** This module, for a build that lacks its class path. */
  public RecordedModule withoutAnalysis() {
    return new RecordedModule(name, classes, sources, null);
  }

  /** This module, for a build that has analysed it elsewhere. */
  public RecordedModule analysedBy(Analysis analysis) {
    return new RecordedModule(name, classes, sources, analysis);
  }

  String name() {
    return name;
  }

  List<Path> classes() {
    return classes;
  }

  Sources sources() {
    return sources;
  }

  /** The static findings; null if they cannot be had. */
  @Nullable ModuleResult analyse() throws AnalysisException {
    return analysis == null ? null : analysis.run();
  }

  private record OfModule(GatedModule module) implements Sources {
    @Override
    public Settings settings() throws AnalysisException {
      return module.settings();
    }

    @Override
    public List<Path> roots() {
      return module.sourceRoots(Scope.MAIN);
    }

    @Override
    public Charset encoding() throws AnalysisException {
      return module.encoding(Scope.MAIN);
    }
  }

  private record Given(Settings settings, List<Path> roots, Charset encoding) implements Sources {}
}
