package dev.threadlint.gate.goal;

import dev.threadlint.gate.console.Console;
import dev.threadlint.gate.report.Heading;
import dev.threadlint.gate.report.ReportFolder;
import dev.threadlint.gate.report.StoredOutcomes;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Part;
import dev.threadlint.gate.verdict.Tally;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;

/**
 * Writes the reports of each module and of the whole build. Where a build checked only its main or
 * only its test sources, the reports keep what an earlier one found in the others.
 *
 * @param merged the build directory for the reports of all modules together
 * @param alone whether the build has one module only, whose own reports are the merged ones
 * @param version that of threadlint
 */
public record BuildReports(BuildTool tool, Path merged, boolean alone, String version) {
  /** How the message starts if writing fails. */
  public static final String UNWRITTEN = "threadlint could not write its reports";

  static final String CUT_OFF = "the build did not get that far";

  /** What this build has found in the module with a build directory; at least one outcome. */
  public record Checked(Path directory, List<Outcome> outcomes) {}

  /** Writes a module's reports. */
  public void writeModule(Checked module) throws IOException {
    StoredOutcomes stored = stored(module.directory());
    for (Outcome outcome : module.outcomes()) {
      stored.store(outcome);
    }
    List<Outcome> outcomes = stored.complete(module.outcomes());
    ReportFolder folder = folderOf(module.directory(), module.outcomes().get(0).part());
    if (alone || !withoutEmpty(outcomes).isEmpty()) {
      folder.write(outcomes);
    } else {
      folder.clear();
    }
  }

  /** Removes the old reports of a module that the build did not reach, and returns its outcome. */
  public Checked cutOff(Path module, Part part) throws IOException {
    stored(module).clear();
    folderOf(module, part).clear();
    return new Checked(module, List.of(Outcome.notAnalysed(part, CUT_OFF)));
  }

  /** Writes the merged reports, prints the totals, and tells GitHub of what this build found. */
  public void finish(List<Checked> modules) throws IOException {
    List<Outcome> checked = new ArrayList<>();
    List<Outcome> known = new ArrayList<>();
    for (Checked module : modules) {
      checked.addAll(module.outcomes());
      if (!alone) {
        known.addAll(stored(module.directory()).complete(module.outcomes()));
      }
    }
    checked = withoutEmpty(checked);
    Console console = tool.console();
    ReportFolder folder =
        new ReportFolder(tool.reportFolder(merged), heading(tool.projectName(), ""));
    if (!alone) {
      folder.write(withoutEmpty(known));
      console.info("");
      console.info(
          "threadlint, whole build. " + Tally.of(checked).inWords() + notAnalysed(checked));
    }
    boolean findings = !alone;
    boolean leftOut = false;
    for (Outcome outcome : checked) {
      findings |= !outcome.findings().isEmpty();
      leftOut |= !outcome.leftOut().isEmpty();
    }
    if (findings) {
      console.info("threadlint's report: " + folder.page());
    }
    if (leftOut) {
      console.info("The files that threadlint left out: " + folder.leftOutList());
    }
    tool.publish(checked);
  }

  /**
   * The folder of a goal that has reports of its own, inside that of the merged ones.
   *
   * @param summary what the goal has read
   */
  public ReportFolder folderOf(String goal, String summary) {
    return new ReportFolder(
        tool.reportFolder(merged).resolve(goal), heading(tool.projectName(), summary));
  }

  private ReportFolder folderOf(Path directory, Part part) {
    return new ReportFolder(tool.reportFolder(directory), heading(part.artifactId(), ""));
  }

  private Heading heading(String project, String summary) {
    String today = LocalDate.now(ZoneId.systemDefault()).toString();
    return new Heading(version, project, tool.commit(), today, summary);
  }

  /** Counts of none must not read as a pass. */
  private static String notAnalysed(List<Outcome> outcomes) {
    StringJoiner names = new StringJoiner(", ", " Not analysed: ", ".").setEmptyValue("");
    for (Outcome outcome : outcomes) {
      if (outcome.failure() != null) {
        names.add(outcome.part().name());
      }
    }
    return names.toString();
  }

  private StoredOutcomes stored(Path module) {
    return new StoredOutcomes(module, version, tool.repository());
  }

  private static List<Outcome> withoutEmpty(List<Outcome> outcomes) {
    List<Outcome> kept = new ArrayList<>(outcomes);
    kept.removeIf(Outcome::isEmpty);
    if (kept.size() > 1) {
      kept.sort(Comparator.comparing(each -> each.part().sortKey()));
    }
    return kept;
  }
}
