package dev.threadlint.gate.analysis;

import dev.threadlint.checks.engine.CompiledModule;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.result.AnalysisException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The steps of an analysis that need javac, and so a worker. */
public abstract class Frontend {
  Frontend() {}

  /** Called as soon as javac is known to be needed. */
  abstract void prepare(Request request);

  /** Compiles sources into the request's overlay, against the classes that are already there. */
  abstract void compile(Request request, List<Source> sources)
      throws IOException, AnalysisException;

  /** Runs the rules on the picked parts of sources, whose classes are in {@code classes}. */
  abstract Map<Source, FileResult> analyse(
      Request request, Path classes, CompiledModule module, List<Candidate> candidates)
      throws IOException, AnalysisException;
}
