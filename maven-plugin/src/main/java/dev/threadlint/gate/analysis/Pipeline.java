package dev.threadlint.gate.analysis;

import dev.threadlint.checks.engine.CompiledModule;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.result.AnalysisException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;

/**
 * Takes picked sources through javac and the rules in batches. While javac attributes one batch on
 * its own thread, this thread goes on picking, or runs the rules on an earlier one. The batches
 * depend on the sources alone, never on timing, so every run asks the engine in the same order.
 */
final class Pipeline {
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
  private final Map<Source, Candidate> batch = new LinkedHashMap<>();
  private int batchChars;

  Pipeline(Frontend frontend, Request request, Path classes, CompiledModule module) {
    this.frontend = frontend;
    this.request = request;
    this.classes = classes;
    this.module = module;
  }

  /** Adds a source, or more of one that was added before. */
  void add(Candidate candidate) throws AnalysisException {
    frontend.require();
    Source source = candidate.source();
    Candidate waiting = batch.get(source);
    if (waiting == null) {
      batch.put(source, candidate);
      batchChars += source.text().length();
    } else {
      batch.put(
          source,
          new Candidate(source, candidate.classes(), waiting.pick().with(candidate.pick())));
    }
    sendFrom(MOST_BATCH_CHARS);
  }

  /** Gives javac what there is so far, if that is worth it, as no more will come for a while. */
  void expectPause() throws AnalysisException {
    sendFrom(LEAST_BATCH_CHARS);
  }

  private void sendFrom(int chars) throws AnalysisException {
    if (batchChars >= chars) {
      send();
      analyseUntil(MOST_BATCHES - 1);
    }
  }

  /** The result of every source that was added. */
  Map<Source, FileResult> finish() throws AnalysisException {
    if (!batch.isEmpty()) {
      send();
    }
    analyseUntil(0);
    return results;
  }

  private void send() {
    underWay.add(frontend.attribute(request, classes, List.copyOf(batch.values())));
    batch.clear();
    batchChars = 0;
  }

  private void analyseUntil(int batchesLeft) throws AnalysisException {
    while (underWay.size() > batchesLeft) {
      Frontend.await(underWay.pop())
          .analyse(module)
          .forEach((source, result) -> results.merge(source, result, FileResult::with));
    }
  }
}
