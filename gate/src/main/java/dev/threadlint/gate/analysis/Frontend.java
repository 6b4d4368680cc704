package dev.threadlint.gate.analysis;

import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.result.AnalysisException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

/** The steps of an analysis that need javac, and so a worker. */
public abstract class Frontend {
  Frontend() {}

  /** Called as soon as javac is known to be needed. */
  abstract void require();

  /** Compiles sources into the request's overlay, against the classes that are already there. */
  abstract Future<?> compile(Request request, List<Source> sources);

  /** Waits for a step, and fails as it did. */
  static <T> T await(Future<T> step) throws AnalysisException {
    try {
      return step.get();
    } catch (ExecutionException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      throw cause instanceof AnalysisException known ? known : Failures.explain(cause);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new AnalysisException("The analysis was interrupted.", e);
    }
  }
}
