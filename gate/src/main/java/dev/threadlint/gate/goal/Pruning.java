package dev.threadlint.gate.goal;

import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.gate.baseline.Baseline;
import dev.threadlint.gate.baseline.FaultKey;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.ModuleResult;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Tells which baseline entries are fixed. That a run did not find a fault proves nothing unless it
 * looked for it: in that code, with that rule, and with any option that the entry was written
 * under.
 */
final class Pruning {
  private Pruning() {}

  /** A baseline less what a result proves to be fixed. */
  static Baseline prune(Baseline baseline, GatedModule module, Scope scope, ModuleResult result)
      throws AnalysisException, IOException {
    Baseline found = baseline.renewedFor(scope, faults(result));
    Settings settings = module.settings();
    List<FaultKey> missed = new ArrayList<>();
    for (FaultKey key : baseline.keysBeyond(found)) {
      if (key.scope() == scope && ruleRuns(key, settings)) {
        missed.add(key);
      }
    }
    if (!missed.isEmpty()) {
      UnanalysedSources unanalysed = new UnanalysedSources(module, scope, result);
      missed.removeIf(key -> unanalysed.mayDeclare(key.member()));
    }
    Set<Option> widest = EnumSet.complementOf(EnumSet.of(Option.ASPECTJ));
    if (!missed.isEmpty() && !widest.equals(settings.options())) {
      Settings wide = new Settings(settings.levels(), widest, settings.today());
      found = found.union(baseline.renewedFor(scope, faults(module.analyse(scope, wide))));
    }
    return baseline.lowered(missed, found);
  }

  /** All that is not fixed: notes too, and what generated members have. */
  private static List<Finding> faults(ModuleResult result) {
    List<Finding> faults = new ArrayList<>();
    for (FileResult file : result.files()) {
      faults.addAll(file.findings());
      faults.addAll(file.generated());
    }
    return faults;
  }

  /** An unused suppression's subject is the rule that it names, which must run to tell. */
  private static boolean ruleRuns(FaultKey key, Settings settings) {
    RuleId rule = RuleId.named(key.rule()).orElse(null);
    if (rule == RuleId.UNUSED_SUPPRESSION && settings.runs(rule)) {
      rule = RuleId.named(key.subject()).orElse(null);
    }
    return rule != null && settings.runs(rule);
  }
}
