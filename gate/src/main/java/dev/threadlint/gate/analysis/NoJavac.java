package dev.threadlint.gate.analysis;

import dev.threadlint.gate.request.Request;
import java.util.List;
import java.util.concurrent.Future;

/** Stands in for javac inside Maven, where an analysis stops as soon as it would need one. */
final class NoJavac extends Frontend {
  @Override
  void require() {
    throw new Needed();
  }

  @Override
  Future<?> compile(Request request, List<Source> sources) {
    throw new Needed();
  }

  /** The module needs a worker. */
  static final class Needed extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }
}
