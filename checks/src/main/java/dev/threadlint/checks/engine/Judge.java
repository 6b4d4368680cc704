package dev.threadlint.checks.engine;

import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.finding.Location;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Runs rules over one file, and turns the faults that are not suppressed into findings. */
final class Judge {
  private final Unit unit;
  private final IdentityHashMap<Finding, TreePath> findings = new IdentityHashMap<>();
  private final Set<String> reported = new HashSet<>();
  private int judged;

  Judge(Unit unit) {
    this.unit = unit;
  }

  /** Runs rules of the registry. The two about suppressions need the others' faults first. */
  void run(Registry registry, Collection<RuleId> rules) {
    for (RuleId id : rules) {
      if (id != RuleId.UNUSED_SUPPRESSION) {
        run(id, () -> registry.rule(id).check(unit));
      }
    }
    if (rules.contains(RuleId.UNUSED_SUPPRESSION)) {
      run(RuleId.UNUSED_SUPPRESSION, () -> registry.rule(RuleId.UNUSED_SUPPRESSION).check(unit));
    }
  }

  /** Runs one check, which reports to the unit. */
  void run(RuleId id, Runnable check) {
    unit.running = id;
    RuleCrash.guard(
        id,
        unit.tree().getSourceFile().getName(),
        () -> {
          check.run();
          while (judged < unit.faults.size()) {
            judge(unit.faults.get(judged++));
          }
          return judged;
        });
  }

  private void judge(Fault fault) {
    SourceText text = unit.text();
    int offset = text.anchor(fault.path.getLeaf());
    boolean aboutSuppression =
        fault.rule == RuleId.INVALID_SUPPRESSION || fault.rule == RuleId.UNUSED_SUPPRESSION;
    if (offset < 0
        || Members.isGenerated(fault.path)
        || Members.isGenerated(text)
        || !reported.add(fault.rule + "@" + offset + (aboutSuppression ? fault.subject : ""))
        || unit.suppressions().cover(fault.rule, offset)) {
      return;
    }
    Location location = text.locate(offset);
    fault.relatedLines.remove(location.line());
    findings.put(
        new Finding(
            fault.rule,
            location,
            Members.around(fault.path, text),
            fault.subject,
            fault.message,
            fault.remedy,
            List.copyOf(fault.chains),
            List.copyOf(fault.relatedLines),
            fault.fix),
        fault.path);
  }

  /** The findings, in the order of the file. */
  List<Finding> findings() {
    List<Finding> sorted = new ArrayList<>(findings.keySet());
    sorted.sort(Finding::inFileOrder);
    return sorted;
  }

  Tree treeOf(Finding finding) {
    return Objects.requireNonNull(findings.get(finding)).getLeaf();
  }

  FileResult result() {
    return new FileResult(findings(), unit.suppressions().ledger());
  }
}
