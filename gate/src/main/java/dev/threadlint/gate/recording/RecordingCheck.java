package dev.threadlint.gate.recording;

import com.google.common.primitives.Longs;
import dev.threadlint.gate.console.LogText;
import dev.threadlint.gate.console.OutcomePrinter;
import dev.threadlint.gate.goal.BuildReports;
import dev.threadlint.gate.goal.BuildTool;
import dev.threadlint.gate.report.ReportFolder;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.verdict.FailOn;
import dev.threadlint.gate.verdict.JudgedFinding;
import dev.threadlint.gate.verdict.LedgerEntry;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Part;
import dev.threadlint.gate.verdict.Tally;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The goal {@code recording}: reads a file, prints its findings and writes their reports.
 *
 * @param buildDirectory that of the whole build
 * @param version that of threadlint
 * @param buildFile takes the events that have no frame of the user's; null if there is no build
 * @param modules all whose code may have run, the one that the goal runs in first
 */
public record RecordingCheck(
    BuildTool tool,
    Path buildDirectory,
    String version,
    @Nullable Path buildFile,
    List<RecordedModule> modules) {
  /** The default of {@code maxPinned}. */
  public static final String MAX_PINNED = "0";

  private static final String GOAL = "recording";

  /** An outcome, and the sentence on what was read; that is empty if nothing could be. */
  private record Judged(Outcome outcome, String summary) {}

  /**
   * Judges a file under the user's settings of these names. A failure is an outcome too.
   *
   * @param file null if the user has named none
   */
  public Outcome run(@Nullable Path file, String maxPinned, String failOn) {
    Path named = file != null ? file : Path.of(GOAL);
    String path = tool.repository().pathOf(buildFile != null ? buildFile : named);
    Part part = new Part(GOAL, named.toFile().getName(), Scope.MAIN, path);
    Judged judged;
    try {
      if (file == null) {
        throw new AnalysisException("Name the .jfr file with the setting threadlint.recording.");
      }
      judged = judge(file, part, allowance(maxPinned), FailOn.named(failOn));
    } catch (AnalysisException e) {
      judged = new Judged(Outcome.notAnalysed(part, String.valueOf(e.getMessage())), "");
    } catch (IOException | RuntimeException e) {
      judged = new Judged(Outcome.notAnalysed(part, e.toString()), "");
    }
    try {
      report(judged);
      return judged.outcome();
    } catch (IOException e) {
      return Outcome.notAnalysed(part, "Cannot write the reports: " + e);
    }
  }

  private static long allowance(String written) throws AnalysisException {
    Long number = Longs.tryParse(written.strip());
    if (number == null || number < 0) {
      throw new AnalysisException(
          "threadlint.maxPinned is '" + written.strip() + "', but must be a number from 0 up.");
    }
    return number;
  }

  private Judged judge(Path file, Part part, long maxPinned, FailOn failOn)
      throws IOException, AnalysisException {
    String name = file.toString();
    try (RecordingReader reader = new RecordingReader(file, name);
        OwnCode code = new OwnCode(modules, tool.repository())) {
      EventGroups groups = new EventGroups(code);
      for (Event event = reader.next(); event != null; event = reader.next()) {
        groups.add(event);
      }
      GroupFindings wording = new GroupFindings(code, part.pom(), buildFile == null);
      RecordingJudge judge = new RecordingJudge(groups, wording, maxPinned);
      List<JudgedFinding> findings = judge.findings();
      Conditions conditions = reader.conditions();
      String failure = conditions.blindSpot(name);
      List<String> notices = new ArrayList<>(failure == null ? conditions.notices() : List.of());
      notices.addAll(code.notices());
      notices.addAll(wording.notices());
      // What is allowed is a note, and must pass whatever the static findings are held to.
      FailOn threshold = failOn == FailOn.NOTE ? FailOn.WARNING : failOn;
      List<LedgerEntry> ledger = judge.ledger(tool.repository());
      return new Judged(
          new Outcome(
              part, threshold, true, findings, ledger, 0, List.of(), notices, List.of(), failure),
          failure != null && findings.isEmpty() ? "" : summary(part, conditions, judge));
    }
  }

  private static String summary(Part part, Conditions conditions, RecordingJudge judge) {
    return ("threadlint read " + part.name() + " (" + conditions.inWords() + "): ")
        + (judge.counts() + ".")
        + (conditions.missesMonitorWaits()
            ? " Before JDK 24, waiting to enter a monitor and Object.wait pin with no event."
            : "");
  }

  private void report(Judged judged) throws IOException {
    List<Outcome> outcomes = List.of(judged.outcome());
    if (!judged.summary().isEmpty()) {
      String closing = judged.summary() + " " + Tally.of(outcomes).inWords();
      new OutcomePrinter(tool.console(), tool.commands(), tool.repository(), tool.start())
          .print(judged.outcome(), LogText.inert(closing));
    }
    ReportFolder folder =
        new BuildReports(tool, buildDirectory, true, version).folderOf(GOAL, judged.summary());
    folder.write(outcomes);
    if (!judged.outcome().findings().isEmpty()) {
      tool.console().info("threadlint's report: " + folder.page());
    }
    tool.publish(outcomes);
  }
}
