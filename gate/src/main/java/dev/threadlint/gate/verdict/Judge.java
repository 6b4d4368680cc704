package dev.threadlint.gate.verdict;

import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.finding.Cause;
import dev.threadlint.checks.finding.Edit;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.checks.finding.Location;
import dev.threadlint.checks.finding.Suppression;
import dev.threadlint.gate.baseline.Baseline;
import dev.threadlint.gate.changes.Branch;
import dev.threadlint.gate.checkout.SourceFiles;
import dev.threadlint.gate.checkout.SourceText;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.LeftOut;
import dev.threadlint.gate.result.ModuleResult;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * Turns what the rules found in one part into its outcome.
 *
 * @param showNotes whether the user asks for notes, which are also shown where they count
 * @param branch what the branch changed; null if every finding counts
 */
public record Judge(
    Part part,
    FailOn failOn,
    boolean showNotes,
    Settings settings,
    Baseline baseline,
    @Nullable Branch branch,
    SourceFiles sources) {
  /** Gives each finding its standing, and reads the source lines that reports show. */
  public Outcome judge(ModuleResult result) throws IOException, AnalysisException {
    List<Finding> found = new ArrayList<>();
    List<LedgerEntry> ledger = new ArrayList<>();
    for (FileResult file : result.files()) {
      found.addAll(file.findings());
      for (Suppression each : file.suppressions()) {
        Place place = Place.of(sources.at(each.location().file()), each.location());
        ledger.add(
            new LedgerEntry(
                each.rule(), place, each.member(), each.reason(), each.until(), each.covered()));
      }
    }
    Touches touches = branch == null ? null : new Touches(branch, sources);
    List<JudgedFinding> findings = byCause(found, new Standings(part, found, baseline, touches));
    findings.sort(Judge::inReadingOrder);
    ledger.sort((left, right) -> compare(left.place(), right.place()));
    List<String> leftOut = new ArrayList<>();
    for (LeftOut file : result.coverage().leftOut()) {
      leftOut.add(sources.pathOf(file.path()) + ": " + file.reason().inWords());
    }
    return new Outcome(
        part,
        failOn,
        showNotes || failOn == FailOn.NOTE,
        findings,
        ledger,
        result.coverage().sources(),
        leftOut,
        result.notices(),
        List.of(),
        null);
  }

  /** One finding for the accepted faults of each cause, and one for its others. */
  private List<JudgedFinding> byCause(List<Finding> found, Standings standings) throws IOException {
    List<Finding> accepted = new ArrayList<>();
    List<Finding> reported = new ArrayList<>();
    for (Finding finding : found) {
      (standings.of(finding).standing() == Standing.BASELINED ? accepted : reported).add(finding);
    }
    List<JudgedFinding> judged = new ArrayList<>();
    for (List<Finding> findings : List.of(reported, accepted)) {
      for (Cause cause : Cause.of(findings)) {
        Cause led = ledByOpenFault(cause, standings);
        judged.add(describe(led.worst(), led.others(), standings.of(led.worst())));
      }
    }
    return judged;
  }

  /** A fault that the branch made must not hide behind a worse one in unchanged code. */
  private static Cause ledByOpenFault(Cause cause, Standings standings) {
    List<Finding> open = new ArrayList<>();
    for (Finding other : cause.others()) {
      if (standings.of(other).standing() == Standing.OPEN) {
        open.add(other);
      }
    }
    if (open.isEmpty() || standings.of(cause.worst()).standing() == Standing.OPEN) {
      return cause;
    }
    Finding lead = Cause.of(open).get(0).worst();
    List<Finding> others = new ArrayList<>(cause.others());
    others.set(others.indexOf(lead), cause.worst());
    others.sort(Finding::inFileOrder);
    return new Cause(lead, others);
  }

  private JudgedFinding describe(Finding finding, List<Finding> sameCause, Standings.Ruling ruling)
      throws IOException {
    Location at = finding.location();
    SourceText file = sources.at(at.file());
    List<Integer> shown = new ArrayList<>(finding.relatedLines());
    List<JudgedFinding.Other> others = new ArrayList<>();
    for (Finding other : sameCause) {
      others.add(new JudgedFinding.Other(Place.of(file, other.location()), other.message()));
      shown.add(other.location().line());
    }
    Location cause = finding.grade().cause();
    int causeLine = cause == null || cause.line() == at.line() ? 0 : cause.line();
    shown.add(causeLine);
    SortedMap<Integer, String> excerpt = file.around(at.line());
    for (int line : shown) {
      if (file.has(line)) {
        excerpt.put(line, file.line(line));
      }
    }
    List<Chain> chains = new ArrayList<>();
    for (List<Hop> hops : finding.chains()) {
      if (!hops.isEmpty()) {
        chains.add(Chain.of(hops, sources));
      }
    }
    List<Replacement> fix = new ArrayList<>();
    for (Edit edit : finding.isNote() ? List.<Edit>of() : finding.fix()) {
      fix.add(Replacement.of(edit, file));
    }
    return new JudgedFinding(
        finding.rule(),
        finding.isNote() ? Severity.NOTE : Severity.of(finding.level(settings)),
        finding.grade().harm(),
        ruling.standing(),
        Place.of(file, at),
        finding.member(),
        finding.message(),
        finding.grade().evidence().inWords(),
        (finding.remedy() + ruling.remark()).strip(),
        chains,
        List.copyOf(finding.relatedLines()),
        causeLine,
        others,
        excerpt,
        ruling.fingerprint(),
        fix);
  }

  private static int inReadingOrder(JudgedFinding left, JudgedFinding right) {
    int order = JudgedFinding.worstFirst(left, right);
    order = order != 0 ? order : compare(left.place(), right.place());
    return order != 0 ? order : left.fingerprint().compareTo(right.fingerprint());
  }

  private static int compare(Place left, Place right) {
    int order = left.path().compareTo(right.path());
    order = order != 0 ? order : left.line() - right.line();
    return order != 0 ? order : left.column() - right.column();
  }
}
