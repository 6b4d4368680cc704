package dev.threadlint.gate.verdict;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Joiner;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.checks.finding.Location;
import dev.threadlint.checks.finding.Suppression;
import dev.threadlint.gate.baseline.Baseline;
import dev.threadlint.gate.baseline.FaultKey;
import dev.threadlint.gate.changes.Branch;
import dev.threadlint.gate.checkout.SourceFiles;
import dev.threadlint.gate.checkout.SourceText;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.LeftOut;
import dev.threadlint.gate.result.ModuleResult;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Turns what the rules found in one part into its outcome.
 *
 * @param branch what the branch changed; null if every finding counts
 */
public record Judge(
    Part part,
    FailOn failOn,
    Settings settings,
    Baseline baseline,
    @Nullable Branch branch,
    SourceFiles sources) {
  private static final int CONTEXT_LINES = 2;

  /** Gives each finding its standing, and reads the source lines that reports show. */
  public Outcome judge(ModuleResult result) throws IOException, AnalysisException {
    Map<FaultKey, List<Finding>> alike = new HashMap<>();
    List<LedgerEntry> ledger = new ArrayList<>();
    for (FileResult file : result.files()) {
      for (Finding finding : file.findings()) {
        alike
            .computeIfAbsent(FaultKey.of(part.scope(), finding), key -> new ArrayList<>())
            .add(finding);
      }
      for (Suppression each : file.suppressions()) {
        Place place = Place.of(sources.at(each.location().file()), each.location());
        ledger.add(
            new LedgerEntry(
                each.rule(), place, each.member(), each.reason(), each.until(), each.covered()));
      }
    }
    Touches touches = branch == null ? null : new Touches(branch, sources);
    List<JudgedFinding> findings = new ArrayList<>();
    for (Map.Entry<FaultKey, List<Finding>> group : alike.entrySet()) {
      judgeAlike(group.getKey(), group.getValue(), touches, findings);
    }
    findings.sort(Judge::inReadingOrder);
    ledger.sort((left, right) -> compare(left.place(), right.place()));
    List<String> leftOut = new ArrayList<>();
    for (LeftOut file : result.coverage().leftOut()) {
      leftOut.add(sources.pathOf(file.path()) + ": " + file.reason().inWords());
    }
    return new Outcome(
        part,
        failOn,
        findings,
        ledger,
        result.coverage().sources(),
        leftOut,
        result.notices(),
        List.of(),
        null);
  }

  /**
   * Findings with one key differ only in place. The baseline accepts the untouched ones first, or
   * else a new fault could hide in it while the old one passes as untouched.
   */
  private void judgeAlike(
      FaultKey key, List<Finding> alike, @Nullable Touches touches, List<JudgedFinding> judged)
      throws IOException, AnalysisException {
    alike.sort(Judge::inSourceOrder);
    Standing[] standings = new Standing[alike.size()];
    for (int i = 0; i < standings.length; i++) {
      standings[i] =
          touches == null || touches.has(alike.get(i)) ? Standing.OPEN : Standing.UNTOUCHED;
    }
    int accepted = baseline.count(key);
    List<Integer> acceptedLines = new ArrayList<>();
    for (Standing first : List.of(Standing.UNTOUCHED, Standing.OPEN)) {
      for (int i = 0; i < standings.length && acceptedLines.size() < accepted; i++) {
        if (standings[i] == first) {
          standings[i] = Standing.BASELINED;
          acceptedLines.add(alike.get(i).location().line());
        }
      }
    }
    for (int i = 0; i < standings.length; i++) {
      String note =
          standings[i] == Standing.BASELINED || accepted == 0
              ? ""
              : " The baseline accepts %d of the %d faults like this one here; see also line %s."
                  .formatted(accepted, alike.size(), Joiner.on(", ").join(acceptedLines));
      judged.add(describe(alike.get(i), standings[i], note, fingerprint(key, i)));
    }
  }

  private JudgedFinding describe(
      Finding finding, Standing standing, String note, String fingerprint) throws IOException {
    Location at = finding.location();
    SourceText file = sources.at(at.file());
    List<Integer> shown = new ArrayList<>(finding.relatedLines());
    for (int line = at.line() - CONTEXT_LINES; line <= at.line() + CONTEXT_LINES; line++) {
      shown.add(line);
    }
    SortedMap<Integer, String> excerpt = new TreeMap<>();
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
    return new JudgedFinding(
        finding.rule(),
        settings.level(finding.rule()),
        standing,
        Place.of(file, at),
        finding.member(),
        finding.message(),
        (finding.remedy() + note).strip(),
        chains,
        List.copyOf(finding.relatedLines()),
        excerpt,
        fingerprint,
        !finding.fix().isEmpty());
  }

  /** GitLab tells new findings from old ones by this value, so it must never change. */
  private String fingerprint(FaultKey key, int occurrence) {
    String identity = part.id() + "\n" + key + "\n" + occurrence;
    return UUID.nameUUIDFromBytes(identity.getBytes(UTF_8)).toString().replace("-", "");
  }

  private static int inSourceOrder(Finding left, Finding right) {
    int order = Integer.compare(left.location().line(), right.location().line());
    return order != 0 ? order : left.location().column() - right.location().column();
  }

  private static int inReadingOrder(JudgedFinding left, JudgedFinding right) {
    int order = compare(left.place(), right.place());
    return order != 0 ? order : left.fingerprint().compareTo(right.fingerprint());
  }

  private static int compare(Place left, Place right) {
    int order = left.path().compareTo(right.path());
    order = order != 0 ? order : left.line() - right.line();
    return order != 0 ? order : left.column() - right.column();
  }
}
