package dev.threadlint.gate.recording;

import dev.threadlint.checks.catalog.Level;
import dev.threadlint.checks.finding.Location;
import dev.threadlint.checks.finding.Suppression;
import dev.threadlint.gate.checkout.Repository;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.verdict.JudgedFinding;
import dev.threadlint.gate.verdict.LedgerEntry;
import dev.threadlint.gate.verdict.Place;
import dev.threadlint.gate.verdict.Tally;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Weighs a recording's events against the suppressions and the number that is allowed. */
final class RecordingJudge {
  private final GroupFindings wording;
  private final long maxPinned;
  private final List<EventGroup> open = new ArrayList<>();
  private final Map<Suppression, Integer> used = new LinkedHashMap<>();
  private long pinned;
  private long suppressed;
  private long submitsFailed;

  /** Counts the groups' events. */
  RecordingJudge(EventGroups groups, GroupFindings wording, long maxPinned)
      throws IOException, AnalysisException {
    this.wording = wording;
    this.maxPinned = maxPinned;
    for (EventGroup group : groups.all()) {
      Suppression suppression = groups.suppressionOf(group);
      if (suppression == null) {
        open.add(group);
      } else {
        used.merge(suppression, 1, Integer::sum);
      }
      if (group.key.kind() == Event.Kind.PINNED) {
        pinned += group.count();
        suppressed += suppression == null ? 0 : group.count();
      } else {
        submitsFailed += group.count();
      }
    }
  }

  /** A finding for each group that is not suppressed, the worst and then the longest first. */
  List<JudgedFinding> findings() throws IOException, AnalysisException {
    List<JudgedFinding> findings = new ArrayList<>();
    for (EventGroup group : open) {
      findings.add(wording.of(group, excuse(group)));
    }
    findings.sort(JudgedFinding::worstFirst);
    return findings;
  }

  private String excuse(EventGroup group) throws IOException, AnalysisException {
    if (wording.levelOf(group) == Level.OFF) {
      return "Allowed: the rule is off.";
    }
    return group.key.kind() == Event.Kind.PINNED && pinned - suppressed <= maxPinned
        ? "Allowed: maxPinned is " + maxPinned + "."
        : "";
  }

  /** The suppressions that cover a group. */
  List<LedgerEntry> ledger(Repository repository) {
    List<LedgerEntry> ledger = new ArrayList<>();
    used.forEach(
        (each, covered) -> {
          Location at = each.location();
          String path = repository.pathOf(Path.of(at.file()));
          Place place = new Place(path, at.line(), at.column(), at.endLine(), at.endColumn());
          ledger.add(
              new LedgerEntry(
                  each.rule(), place, each.member(), each.reason(), each.until(), covered));
        });
    return ledger;
  }

  /** As "3 pinned events (1 suppressed, maxPinned is 5), 1 failed submission". */
  String counts() {
    StringJoiner excused = new StringJoiner(", ", " (", ")").setEmptyValue("");
    if (suppressed > 0) {
      excused.add(suppressed + " suppressed");
    }
    if (maxPinned > 0) {
      excused.add("maxPinned is " + maxPinned);
    }
    return Tally.count(pinned, "pinned event")
        + excused
        + (submitsFailed > 0 ? ", " + Tally.count(submitsFailed, "failed submission") : "");
  }
}
