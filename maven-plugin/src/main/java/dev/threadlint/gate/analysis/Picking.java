package dev.threadlint.gate.analysis;

import dev.threadlint.checks.engine.CompiledModule;
import dev.threadlint.checks.engine.Pick;
import dev.threadlint.checks.engine.Stage;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.gate.result.AnalysisException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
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

  /** Returns the results of the picked sources that need not be analysed again. */
  Map<Source, FileResult> feed(List<Source> sources, Reuse reuse, Pipeline pipeline)
      throws IOException, AnalysisException {
    Map<Source, List<Pick>> byStage = new LinkedHashMap<>();
    for (Source source : sources) {
      if (index.namesOf(source).isEmpty() && source.declaresType()) {
        throw new AnalysisException("Cannot tell which classes come from " + source.path() + ".");
      }
      if (!index.namesOf(source).isEmpty() && source.file().reported()) {
        byStage.put(source, new ArrayList<>());
      }
    }
    for (Stage stage : Stage.values()) {
      pipeline.expectPause();
      for (Map.Entry<Source, List<Pick>> each : byStage.entrySet()) {
        Candidate picked = pick(stage, each.getKey());
        each.getValue().add(picked.pick());
        if (!picked.pick().isEmpty()) {
          picks.put(each.getKey(), each.getValue());
          if (goesAhead(each.getValue(), reuse)) {
            pipeline.add(picked);
          }
        }
      }
    }
    return feedHeldBack(byStage, reuse, pipeline);
  }

  private Map<Source, FileResult> feedHeldBack(
      Map<Source, List<Pick>> byStage, Reuse reuse, Pipeline pipeline)
      throws IOException, AnalysisException {
    Map<Source, FileResult> reused = new HashMap<>();
    for (Map.Entry<Source, List<Pick>> each : byStage.entrySet()) {
      Source source = each.getKey();
      if (picks.containsKey(source) && !goesAhead(each.getValue(), reuse)) {
        Candidate all = new Candidate(source, index.namesOf(source), Pick.union(each.getValue()));
        FileResult earlier = reuse.resultOf(all, each.getValue());
        if (earlier == null) {
          pipeline.add(all);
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

  /** A file with suppressions is picked whole at once, and all rules must see it in one go. */
  private static boolean goesAhead(List<Pick> soFar, Reuse reuse) {
    return !soFar.get(0).whole() && !reuse.isPossible();
  }

  private Candidate pick(Stage stage, Source source) {
    List<String> names = index.namesOf(source);
    boolean all = everyFile || freshness.changed(source);
    return new Candidate(
        source, names, all ? Pick.EVERYTHING : module.pick(stage, names, source.text()));
  }
}
