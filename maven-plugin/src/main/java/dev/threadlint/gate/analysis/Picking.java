package dev.threadlint.gate.analysis;

import dev.threadlint.checks.engine.CompiledModule;
import dev.threadlint.checks.engine.Pick;
import dev.threadlint.checks.engine.Stage;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.gate.result.AnalysisException;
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

  /** Returns the results of the picked sources that need not be analysed again. */
  Map<Source, FileResult> feed(List<Source> sources, Reuse reuse, Pipeline pipeline)
      throws AnalysisException {
    List<Candidate> near = new ArrayList<>();
    for (Source source : sources) {
      List<String> names = index.namesOf(source);
      if (names.isEmpty() && source.declaresType()) {
        throw new AnalysisException("Cannot tell which classes come from " + source.path() + ".");
      }
      if (!names.isEmpty() && source.file().reported()) {
        Candidate first = new Candidate(source, names, pick(Stage.NEAR, source, names));
        near.add(first);
        if (goesAhead(first, reuse)) {
          pipeline.add(first);
        }
      }
    }
    pipeline.expectPause();
    Map<Source, FileResult> reused = new HashMap<>();
    for (Candidate first : near) {
      Source source = first.source();
      Pick far = pick(Stage.FAR, source, first.classes());
      Candidate all = new Candidate(source, first.classes(), first.pick().with(far));
      if (!all.pick().isEmpty()) {
        List<Pick> byStage = List.of(first.pick(), far);
        picks.put(source, byStage);
        FileResult earlier = reuse.resultOf(all, byStage);
        if (earlier != null) {
          reused.put(source, earlier);
        } else if (!goesAhead(first, reuse)) {
          pipeline.add(all);
        } else if (!far.isEmpty()) {
          pipeline.add(new Candidate(source, first.classes(), far));
        }
      }
    }
    return reused;
  }

  /** What each stage picked of each source, where either picked anything. */
  Map<Source, List<Pick>> picks() {
    return picks;
  }

  /** A file with suppressions is picked whole, and all rules must see it in one go. */
  private static boolean goesAhead(Candidate first, Reuse reuse) {
    return !first.pick().isEmpty() && !first.pick().whole() && !reuse.isPossible();
  }

  private Pick pick(Stage stage, Source source, List<String> names) {
    return everyFile || freshness.changed(source)
        ? Pick.EVERYTHING
        : module.pick(stage, names, source.text());
  }
}
