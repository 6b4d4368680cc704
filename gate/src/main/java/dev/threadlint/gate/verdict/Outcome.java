package dev.threadlint.gate.verdict;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What checking one part of a module came to.
 *
 * @param showNotes whether notes are printed, and are in other reports than the HTML page
 * @param findings the worst first, then by file and line, whatever their standing
 * @param sources how many source files were analysed
 * @param leftOut each source file whose findings are not reported, with the reason
 * @param baselineGrowth the baseline entries that the branch added or raised
 * @param failure why the part was not analysed; null if it was
 */
public record Outcome(
    Part part,
    FailOn failOn,
    boolean showNotes,
    List<JudgedFinding> findings,
    List<LedgerEntry> suppressions,
    int sources,
    List<String> leftOut,
    List<String> notices,
    List<String> baselineGrowth,
    @Nullable String failure)
    implements Serializable {
  /** The outcome for a part of which nothing is known. */
  public static Outcome notAnalysed(Part part, String cause) {
    return new Outcome(
        part, FailOn.NEVER, false, List.of(), List.of(), 0, List.of(), List.of(), List.of(), cause);
  }

  /** This outcome with notices on stale baseline entries, and the entries that a branch added. */
  public Outcome withBaselineChanges(List<String> stale, List<String> growth) {
    return with(findings, stale, growth);
  }

  /** What still holds of this outcome after some files were edited. A notice names them. */
  public Outcome withoutFindingsIn(List<String> paths) {
    List<JudgedFinding> kept = new ArrayList<>(findings);
    kept.removeIf(finding -> paths.contains(finding.place().path()));
    String notice =
        "These files had findings, and were edited since they were checked: "
            + String.join(", ", paths);
    return with(kept, List.of(notice), baselineGrowth);
  }

  private Outcome with(List<JudgedFinding> kept, List<String> moreNotices, List<String> growth) {
    List<String> all = new ArrayList<>(notices);
    all.addAll(moreNotices);
    return new Outcome(
        part, failOn, showNotes, kept, suppressions, sources, leftOut, all, growth, failure);
  }

  /** Whether there was nothing to analyse and is nothing to say, as for a module with no Java. */
  public boolean isEmpty() {
    return sources == 0
        && failure == null
        && notices.isEmpty()
        && leftOut.isEmpty()
        && baselineGrowth.isEmpty();
  }

  /** The findings that the baseline does not accept; notes only if they are to be shown. */
  public List<JudgedFinding> reported() {
    List<JudgedFinding> reported = new ArrayList<>(findings.size());
    for (JudgedFinding finding : findings) {
      if (finding.standing() != Standing.BASELINED && (showNotes || !finding.isNote())) {
        reported.add(finding);
      }
    }
    return reported;
  }

  /** What some outcomes {@linkplain #reported report}, the worst first. */
  public static List<JudgedFinding> reportedBy(List<Outcome> outcomes) {
    List<JudgedFinding> reported = new ArrayList<>();
    for (Outcome outcome : outcomes) {
      reported.addAll(outcome.reported());
    }
    if (outcomes.size() > 1) {
      reported.sort(JudgedFinding::worstFirst);
    }
    return reported;
  }

  /** The sentence that says that the part was not analysed, and why; empty if it was. */
  public Optional<String> problem() {
    return failure == null
        ? Optional.empty()
        : Optional.of("threadlint could not analyse " + part.name() + ": " + failure);
  }

  /** Whether any finding fails the build. */
  public boolean hasFaults() {
    for (JudgedFinding finding : findings) {
      if (failsFor(finding)) {
        return true;
      }
    }
    return false;
  }

  boolean failsFor(JudgedFinding finding) {
    return finding.standing() == Standing.OPEN && failOn.failsAt(finding.severity());
  }
}
