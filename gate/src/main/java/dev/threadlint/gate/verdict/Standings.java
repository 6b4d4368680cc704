package dev.threadlint.gate.verdict;

import com.google.common.base.Joiner;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.gate.baseline.Baseline;
import dev.threadlint.gate.baseline.FaultKey;
import dev.threadlint.gate.result.AnalysisException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Weighs each fault by itself against the baseline and the branch, whatever cause it shares. */
final class Standings {
  /**
   * What became of one fault.
   *
   * @param remark which accepted faults the baseline cannot tell from this one; mostly empty
   */
  record Ruling(Standing standing, String remark, String fingerprint) {}

  private final Part part;
  private final IdentityHashMap<Finding, Ruling> rulings = new IdentityHashMap<>();

  /** Weighs a part's findings. Without {@code touches}, none is in unchanged code. */
  Standings(Part part, List<Finding> findings, Baseline baseline, @Nullable Touches touches)
      throws IOException, AnalysisException {
    this.part = part;
    for (Map.Entry<FaultKey, List<Finding>> alike :
        baseline.match(part.scope(), findings).entrySet()) {
      weigh(alike.getKey(), alike.getValue(), baseline.count(alike.getKey()), touches);
    }
  }

  Ruling of(Finding finding) {
    return Objects.requireNonNull(rulings.get(finding));
  }

  /**
   * Findings with one key differ only in place. The baseline accepts notes last, as it may have
   * been written without them. It accepts the untouched ones first, or else a new fault could hide
   * in it while the old one passes as untouched.
   */
  private void weigh(FaultKey key, List<Finding> alike, int accepted, @Nullable Touches touches)
      throws IOException, AnalysisException {
    alike.sort(Finding::inFileOrder);
    Standing[] standings = new Standing[alike.size()];
    for (int i = 0; i < standings.length; i++) {
      standings[i] =
          touches == null || touches.has(alike.get(i)) ? Standing.OPEN : Standing.UNTOUCHED;
    }
    List<Integer> acceptedLines = new ArrayList<>();
    for (boolean notes : new boolean[] {false, true}) {
      for (Standing first : List.of(Standing.UNTOUCHED, Standing.OPEN)) {
        for (int i = 0; i < standings.length && acceptedLines.size() < accepted; i++) {
          if (standings[i] == first && alike.get(i).isNote() == notes) {
            standings[i] = Standing.BASELINED;
            acceptedLines.add(alike.get(i).location().line());
          }
        }
      }
    }
    for (int i = 0; i < standings.length; i++) {
      String remark =
          standings[i] == Standing.BASELINED || accepted == 0
              ? ""
              : " The baseline accepts %d of the %d faults like this one here; see also line %s."
                  .formatted(accepted, alike.size(), Joiner.on(", ").join(acceptedLines));
      rulings.put(alike.get(i), new Ruling(standings[i], remark, fingerprint(key, i)));
    }
  }

  /** GitLab tells new findings from old ones by this value, so it must never change. */
  private String fingerprint(FaultKey key, int occurrence) {
    return JudgedFinding.fingerprintOf(part.id() + "\n" + key + "\n" + occurrence);
  }
}
