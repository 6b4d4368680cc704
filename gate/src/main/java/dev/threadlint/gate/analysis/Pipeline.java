package dev.threadlint.gate.analysis;

import dev.threadlint.checks.engine.CompiledModule;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.result.AnalysisException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;

/**
 * Takes picked sources through javac and the rules in batches. While javac attributes one batch on
 * its own thread, this thread goes on picking, or runs the rules on an earlier one. The batches
 * depend on the sources alone, never on timing, so every run asks the engine in the same order.
 */
final class Pipeline implements AutoCloseable {
  /** Each batch costs javac a set-up, which less code than this does not repay. */
  static final int LEAST_BATCH_CHARS = 200_000;

  /** Some 25,000 lines. With {@link #MOST_BATCHES}, this bounds the trees in memory. */
  private static final int MOST_BATCH_CHARS = 1_000_000;

  private static final int MOST_BATCHES = 4;

  private final Frontend frontend;
  private final Request request;
  private final Path classes;
  private final CompiledModule module;
  private final Deque<Future<Frontend.Attributed>> underWay = new ArrayDeque<>();
  private final Map<Source, FileResult> results = new HashMap<>();
  private final Batch plain = new Batch();

  /** Lombok about doubles the time of a task, so it gets only the sources that need it. */
  private final Batch withLombok = new Batch();

  Pipeline(Frontend frontend, Request request, Path classes, CompiledModule module) {
    this.frontend = frontend;
    this.request = request;
    this.classes = classes;
    this.module = module;
  }

  /** Adds a source, or more of one that was added before. */
  void add(Candidate candidate) throws IOException, AnalysisException {
    frontend.require();
    (Lombok.rewrites(candidate.source()) ? withLombok : plain).add(candidate);
    sendFrom(MOST_BATCH_CHARS);
  }

  /** Gives javac what there is so far, if that is worth it, as no more will come for a while. */
  void expectPause() throws IOException, AnalysisException {
    sendFrom(LEAST_BATCH_CHARS);
  }

  private void sendFrom(int chars) throws IOException, AnalysisException {
    for (Batch batch : List.of(plain, withLombok)) {
      if (batch.chars() >= chars) {
        send(batch);
        analyseUntil(MOST_BATCHES - 1);
      }
    }
  }

  /** Gives javac all that there is so far. */
  void sendAll() throws IOException, AnalysisException {
    if (withLombok.chars() > 0 && plain.chars() < LEAST_BATCH_CHARS) {
      for (Candidate candidate : plain.drain()) {
        withLombok.add(candidate);
      }
    }
    sendFrom(1);
  }

  /** The result of every source that was added. */
  Map<Source, FileResult> finish() throws IOException, AnalysisException {
    sendAll();
    analyseUntil(0);
    return results;
  }

  /** Waits for what a failure left under way, which must not run beside the next module's tasks. */
  @Override
  public void close() {
    for (Future<Frontend.Attributed> batch : underWay) {
      try {
        Frontend.await(batch);
      } catch (AnalysisException later) {
        // The first failure is the one to report.
      }
    }
  }

  private void send(Batch batch) throws IOException {
    underWay.add(frontend.attribute(request, classes, batch.drain()));
  }

  private void analyseUntil(int batchesLeft) throws AnalysisException {
    while (underWay.size() > batchesLeft) {
      Frontend.await(underWay.pop())
          .analyse(module)
          .forEach((source, result) -> results.merge(source, result, FileResult::with));
    }
  }
}
