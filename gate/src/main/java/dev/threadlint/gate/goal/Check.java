package dev.threadlint.gate.goal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.threadlint.gate.baseline.Baseline;
import dev.threadlint.gate.baseline.BaselineFile;
import dev.threadlint.gate.baseline.FaultKey;
import dev.threadlint.gate.changes.Branch;
import dev.threadlint.gate.checkout.SourceFiles;
import dev.threadlint.gate.console.OutcomePrinter;
import dev.threadlint.gate.request.Choices;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.ModuleResult;
import dev.threadlint.gate.verdict.FailOn;
import dev.threadlint.gate.verdict.Judge;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Part;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The goal {@code check} for one part: analyses it, weighs the findings and prints them. */
public record Check(BuildTool tool, GatedModule module, Part part) {
  /** The default of {@code failOn}. */
  public static final String FAIL_ON = "error";

  /** What a goal prints under {@code skip}. */
  public static final String SKIPPED = "threadlint is skipped";

  private static final int STALE_ENTRIES_SHOWN = 10;

  /**
   * What a check came to.
   *
   * @param cause the exception behind a failure to analyse, for a stack trace
   */
  public record Result(Outcome outcome, @Nullable Throwable cause) {}

  /** Checks under the user's settings of these names. A failure is an outcome too. */
  public Result run(String failOn, String showNotes, String since) {
    Preloader.start();
    try {
      FailOn threshold = FailOn.named(failOn);
      boolean notes = Choices.isOn("threadlint.showNotes", showNotes);
      Branch branch = since.isBlank() ? null : tool.branchSince(since.strip());
      return new Result(check(threshold, notes, branch), null);
    } catch (AnalysisException e) {
      return new Result(Outcome.notAnalysed(part, String.valueOf(e.getMessage())), e.getCause());
    } catch (IOException | RuntimeException e) {
      return new Result(Outcome.notAnalysed(part, e.toString()), e);
    }
  }

  private Outcome check(FailOn failOn, boolean showNotes, @Nullable Branch branch)
      throws AnalysisException, IOException {
    Scope scope = part.scope();
    Baseline baseline = new BaselineFile(module.folder()).read();
    ModuleResult result = module.analyse(scope, module.settings());
    SourceFiles sources =
        new SourceFiles(tool.repository(), module.encoding(scope), module.reachableRoots(scope));
    Outcome outcome =
        new Judge(part, failOn, showNotes, module.settings(), baseline, branch, sources)
            .judge(result);
    if (baseline.total() > 0) {
      outcome =
          outcome.withBaselineChanges(
              staleEntries(baseline, result), growth(baseline, branch != null ? branch : onCi()));
    }
    new OutcomePrinter(tool.console(), tool.commands(), tool.repository(), tool.start())
        .print(outcome, result.coverage());
    return outcome;
  }

  private List<String> staleEntries(Baseline baseline, ModuleResult result)
      throws AnalysisException, IOException {
    List<FaultKey> stale =
        baseline.keysBeyond(Pruning.prune(baseline, module, part.scope(), result));
    if (stale.isEmpty()) {
      return List.of();
    }
    StringJoiner notice = new StringJoiner("\n  ");
    notice.add(
        BaselineFile.NAME
            + " has "
            + (stale.size() == 1 ? "1 stale entry" : stale.size() + " stale entries")
            + ". Drop what is fixed with: "
            + tool.commands().prune());
    stale.stream().limit(STALE_ENTRIES_SHOWN).forEach(key -> notice.add(key.toString()));
    if (stale.size() > STALE_ENTRIES_SHOWN) {
      notice.add("and " + (stale.size() - STALE_ENTRIES_SHOWN) + " more");
    }
    return List.of(notice.toString());
  }

  /** The branch of the pull request that CI is building, if the clone reaches back to its base. */
  private @Nullable Branch onCi() {
    String target = Branch.targetIn(tool.environment()).orElse(null);
    try {
      return target == null ? null : tool.branchSince(target);
    } catch (AnalysisException e) {
      tool.console()
          .info(
              "threadlint cannot list what this branch adds to the baseline, as git lacks the"
                  + " history back to the target branch");
      return null;
    }
  }

  /** The entries of this part that a branch added or raised, each with its counts. */
  private List<String> growth(Baseline now, @Nullable Branch branch) throws AnalysisException {
    String path = tool.repository().pathOf(module.folder().resolve(BaselineFile.NAME));
    if (branch == null || !branch.changed(path)) {
      return List.of();
    }
    String text = new String(branch.before(path), UTF_8);
    Baseline before;
    try {
      before = new BaselineFile(module.folder()).parse(text);
    } catch (AnalysisException e) {
      // The branch has mended a broken file, which accepted nothing.
      before = Baseline.EMPTY;
    }
    List<String> entries = new ArrayList<>();
    for (FaultKey key : now.keysBeyond(before)) {
      if (key.scope() == part.scope()) {
        int was = before.count(key);
        entries.add(key + " | " + now.count(key) + (was == 0 ? " (new)" : " (was " + was + ")"));
      }
    }
    return entries;
  }
}
