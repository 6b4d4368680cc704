package dev.threadlint.gate.goal;

import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.ModuleResult;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** What a build tool knows of one module. Paths are absolute. */
public interface GatedModule {
  /** The module's folder, which holds its baseline. */
  Path folder();

  /** The level of each rule and the options, as the user chose them. */
  Settings settings() throws AnalysisException;

  /** Analyses the main or test sources. */
  ModuleResult analyse(Scope scope, Settings settings) throws AnalysisException;

  /** The Java files that were handed to the last analysis of a scope. */
  Set<Path> analysedSources(Scope scope);

  /** The folders that hold the sources, generated ones too. */
  List<Path> sourceRoots(Scope scope);

  /** The source folders into which calls can lead: the scope's own, then those of other modules. */
  List<Path> reachableRoots(Scope scope);

  /** Whether a folder below the module's holds none of its sources: output, or another module. */
  boolean isForeign(Path folder);

  /** The encoding in which the compiler reads the sources. */
  Charset encoding(Scope scope) throws AnalysisException;
}
