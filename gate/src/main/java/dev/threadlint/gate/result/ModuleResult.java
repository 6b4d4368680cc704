package dev.threadlint.gate.result;

import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.finding.Suppression;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The outcome of analysing a module's main or test sources to the end.
 *
 * @param files the result for each source file that has a finding or a suppression
 * @param notices what the user must know of the analysis itself, such as a limit that it hit
 */
public record ModuleResult(List<FileResult> files, Coverage coverage, List<String> notices) {
  /**
   * This result and that of a further output folder, such as a later release's. What both say of a
   * file that they share counts once.
   *
   * @param shared how many of the analysed sources they share
   */
  public ModuleResult with(ModuleResult other, int shared) {
    Set<Object> known = new HashSet<>();
    for (FileResult file : files) {
      known.addAll(file.suppressions());
      for (Finding finding : file.findings()) {
        known.add(List.of(finding.rule(), finding.location()));
      }
    }
    List<FileResult> all = new ArrayList<>(files);
    for (FileResult file : other.files) {
      List<Finding> findings = new ArrayList<>(file.findings());
      findings.removeIf(each -> known.contains(List.of(each.rule(), each.location())));
      List<Suppression> suppressions = new ArrayList<>(file.suppressions());
      suppressions.removeAll(known);
      all.add(new FileResult(findings, suppressions, List.of()));
    }
    Map<String, LeftOut> leftOut = new TreeMap<>();
    for (Coverage each : List.of(coverage, other.coverage)) {
      each.leftOut().forEach(file -> leftOut.put(file.path(), file));
    }
    Set<String> allNotices = new LinkedHashSet<>(notices);
    allNotices.addAll(other.notices);
    return new ModuleResult(
        all,
        new Coverage(
            coverage.sources() + other.coverage.sources() - shared,
            coverage.classes() + other.coverage.classes(),
            List.copyOf(leftOut.values()),
            Math.max(coverage.otherLanguages(), other.coverage.otherLanguages()),
            Math.max(coverage.sourceless(), other.coverage.sourceless())),
        List.copyOf(allNotices));
  }
}
