package dev.threadlint.gate.analysis;

import dev.threadlint.checks.engine.CompiledModule;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.gate.request.Request;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Stands in for javac inside Maven, where an analysis stops as soon as it would need one. */
final class NoJavac extends Frontend {
  @Override
  void prepare(Request request) {
    throw new Needed();
  }

  @Override
  void compile(Request request, List<Source> sources) {
    throw new Needed();
  }

  @Override
  Map<Source, FileResult> analyse(
      Request request, Path classes, CompiledModule module, List<Candidate> candidates) {
    throw new Needed();
  }

  /** The module needs a worker. */
  static final class Needed extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }
}
