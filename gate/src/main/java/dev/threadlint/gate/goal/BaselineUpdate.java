package dev.threadlint.gate.goal;

import dev.threadlint.checks.finding.Finding;
import dev.threadlint.gate.baseline.Baseline;
import dev.threadlint.gate.baseline.BaselineFile;
import dev.threadlint.gate.console.Console;
import dev.threadlint.gate.console.LogText;
import dev.threadlint.gate.request.Choices;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.ModuleResult;
import dev.threadlint.gate.verdict.FailOn;
import dev.threadlint.gate.verdict.Tally;
import java.io.IOException;
import java.util.List;

/**
 * The goal {@code baseline}: accepts a module's present findings, and drops those that are fixed.
 */
public record BaselineUpdate(GatedModule module, Console console) {
  /**
   * Rewrites the entries of some scopes. The file stays as it is if any cannot be analysed.
   *
   * @param prune "true" to accept nothing new
   * @param failOn the user's setting; notes are added only where they count
   */
  public void run(List<Scope> scopes, String prune, String failOn)
      throws AnalysisException, IOException {
    boolean onlyDrop = Choices.isOn("threadlint.prune", prune);
    boolean notesCount = FailOn.named(failOn) == FailOn.NOTE;
    BaselineFile file = new BaselineFile(module.folder());
    Baseline before = file.read();
    Baseline after = before;
    for (Scope scope : scopes) {
      ModuleResult result = module.analyse(scope, module.settings());
      for (String notice : result.notices()) {
        console.warn(LogText.inert(notice));
      }
      after = Pruning.prune(after, module, scope, result);
      List<Finding> counting =
          result.files().stream()
              .flatMap(each -> each.findings().stream())
              .filter(finding -> notesCount || !finding.isNote())
              .toList();
      after = onlyDrop ? after : after.union(after.renewedFor(scope, counting));
    }
    file.write(after);
    console.info(
        before.total() + after.total() == 0
            ? "threadlint has nothing to accept, so there is no " + BaselineFile.NAME
            : "%s accepts %s (%d added, %d dropped)"
                .formatted(
                    BaselineFile.NAME,
                    Tally.count(after.total(), "finding"),
                    after.countBeyond(before),
                    before.countBeyond(after)));
  }
}
