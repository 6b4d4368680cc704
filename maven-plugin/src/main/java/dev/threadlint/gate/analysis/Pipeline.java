package dev.threadlint.gate.analysis;

import dev.threadlint.checks.engine.CompiledModule;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.result.AnalysisException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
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
final class Pipeline {
  /** A small first batch gets javac going early. Each costs a set-up, so the later ones grow. */
  private static final int FIRST_BATCH_CHARS = 200_000;

  /** Some 25,000 lines. With {@link #MOST_BATCHES}, this bounds the trees in memory. */
  private static final int MOST_BATCH_CHARS = 1_000_000;

  private static final int MOST_BATCHES = 4;

  private final Frontend frontend;
  private final Request request;
  private final Path classes;
  private final CompiledModule module;
  private final Deque<Future<Frontend.Attributed>> underWay = new ArrayDeque<>();
  private final Map<Source, FileResult> results = new HashMap<>();
  private final List<Candidate> batch = new ArrayList<>();
  private int batchChars;
  private int limit = FIRST_BATCH_CHARS;

  Pipeline(Frontend frontend, Request request, Path classes, CompiledModule module) {
    this.frontend = frontend;
    this.request = request;
    this.classes = classes;
    this.module = module;
  }

  void add(Candidate candidate) throws AnalysisException {
    frontend.require();
    batch.add(candidate);
    batchChars += candidate.source().text().length();
    if (batchChars >= limit) {
      limit = Math.min(2 * limit, MOST_BATCH_CHARS);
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
    underWay.add(frontend.attribute(request, classes, List.copyOf(batch)));
    batch.clear();
    batchChars = 0;
  }

  private void analyseUntil(int batchesLeft) throws AnalysisException {
    while (underWay.size() > batchesLeft) {
      results.putAll(Frontend.await(underWay.pop()).analyse(module));
    }
  }
}
