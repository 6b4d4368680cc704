package dev.threadlint.gate.analysis;

import dev.threadlint.checks.engine.CompiledModule;
import dev.threadlint.checks.engine.Pick;
import dev.threadlint.checks.engine.Stage;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.gate.result.AnalysisException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Asks the triggers about a module's sources, and feeds what they pick to the pipeline. */
final class Picking {
  private final CompiledModule module;
  private final ClassIndex index;
  private final Freshness freshness;
  private final boolean everyFile;
  private final Map<Source, List<Pick>> picks = new HashMap<>();

  Picking(CompiledModule module, ClassIndex index, Freshness freshness, boolean everyFile) {
    this.module = module;
    this.index = index;
    this.freshness = freshness;
    this.everyFile = everyFile;
  }

  /**
   * Returns the results of the picked sources that need not be analysed again. Those that must come
   * first, so that javac works on them while the others are picked.
   */
  Map<Source, FileResult> feed(List<Source> sources, Reuse reuse, Pipeline pipeline)
      throws IOException, AnalysisException {
    List<Source> due = new ArrayList<>();
    List<Source> others = new ArrayList<>();
    for (Source source : sources) {
      List<String> names = index.namesOf(source);
      if (names.isEmpty() && source.declaresType()) {
        throw new AnalysisException("Cannot tell which classes come from " + source.path() + ".");
      }
      if (!names.isEmpty() && source.file().reported()) {
        (reuse.isOutdated(source, names) ? due : others).add(source);
      }
    }
    feedByStage(due, pipeline);
    if (!others.isEmpty()) {
      pipeline.sendAll();
    }
    return feedUnlessReused(others, reuse, pipeline);
  }

  /** A file with suppressions is picked whole at once, and all rules must see it in one go. */
  private void feedByStage(List<Source> sources, Pipeline pipeline)
      throws IOException, AnalysisException {
    Map<Source, List<Pick>> byStage = new HashMap<>();
    for (Stage stage : Stage.values()) {
      pipeline.expectPause();
      for (Source source : sources) {
        Pick pick = pick(stage, source);
        List<Pick> soFar = byStage.computeIfAbsent(source, key -> new ArrayList<>());
        soFar.add(pick);
        if (!pick.isEmpty()) {
          picks.put(source, soFar);
          if (!soFar.get(0).whole()) {
            pipeline.add(new Candidate(source, index.namesOf(source), pick));
          }
        }
      }
    }
    for (Source source : sources) {
      List<Pick> all = picks.get(source);
      if (all != null && all.get(0).whole()) {
        pipeline.add(new Candidate(source, index.namesOf(source), Pick.union(all)));
      }
    }
  }

  private Map<Source, FileResult> feedUnlessReused(
      List<Source> sources, Reuse reuse, Pipeline pipeline) throws IOException, AnalysisException {
    Map<Source, FileResult> reused = new HashMap<>();
    for (Source source : sources) {
      List<Pick> byStage = new ArrayList<>();
      for (Stage stage : Stage.values()) {
        byStage.add(pick(stage, source));
      }
      Pick all = Pick.union(byStage);
      if (!all.isEmpty()) {
        picks.put(source, byStage);
        FileResult earlier = reuse.resultOf(source, byStage);
        if (earlier == null) {
          pipeline.add(new Candidate(source, index.namesOf(source), all));
        } else {
          reused.put(source, earlier);
        }
      }
    }
    return reused;
  }

  /** What each stage picked of each source, where any picked anything. */
  Map<Source, List<Pick>> picks() {
    return picks;
  }

  private Pick pick(Stage stage, Source source) {
    return everyFile || freshness.changed(source)
        ? Pick.EVERYTHING
        : module.pick(stage, index.namesOf(source), source.text());
  }
}
