package dev.threadlint.gate.analysis;

import dev.threadlint.checks.source.ParsedSource;
import dev.threadlint.gate.result.AnalysisException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Parses sources on the second thread while the rules are still finding out which are needed. A
 * task of javac is dear to set up, so there is only one. It is given all sources, waits at each for
 * the decision, and gets no text for one that is not needed.
 */
final class Parsing implements AutoCloseable {
  /** So many sources are all but sure to have a finding, so javac gets ready before the first. */
  private static final int MANY = 16;

  private final SecondThread second;
  private final Map<String, Text> texts = new LinkedHashMap<>();
  private @Nullable Future<List<ParsedSource>> task;

  Parsing(List<Source> sources, SecondThread second) {
    this.second = second;
    for (Source source : sources) {
      texts.put(source.path(), new Text());
    }
  }

  /** Tells that the rules begin. */
  void expect() {
    if (texts.size() >= MANY) {
      start();
    }
  }

  /** Has a source parsed. */
  void need(Source source) {
    Objects.requireNonNull(texts.get(source.path())).decision.complete(source.text());
    start();
  }

  private void start() {
    if (task == null) {
      task = second.call(() -> ParsedSource.parse(texts));
    }
  }

  /** Lets javac go past a source, unless it is needed. */
  void pass(Source source) {
    Objects.requireNonNull(texts.get(source.path())).decision.complete("");
  }

  /** Passes all sources that are undecided, so that the second thread comes free. */
  @Override
  public void close() {
    for (Text text : texts.values()) {
      text.decision.complete("");
    }
  }

  /** Waits for the trees, and gives them by path. Call it after {@link #close}. */
  Map<String, ParsedSource> trees() throws AnalysisException {
    Map<String, ParsedSource> byPath = new HashMap<>();
    if (task != null) {
      List<String> paths = new ArrayList<>(texts.keySet());
      List<ParsedSource> trees = SecondThread.await(task);
      for (int i = 0; i < trees.size(); i++) {
        byPath.put(paths.get(i), trees.get(i));
      }
    }
    return byPath;
  }

  private static final class Text implements Supplier<String> {
    final CompletableFuture<String> decision = new CompletableFuture<>();

    @Override
    public String get() {
      return decision.join();
    }
  }
}
