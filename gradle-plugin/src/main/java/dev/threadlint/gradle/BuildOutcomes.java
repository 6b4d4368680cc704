package dev.threadlint.gradle;

import dev.threadlint.gate.goal.BuildReports;
import dev.threadlint.gate.goal.BuildReports.Checked;
import dev.threadlint.gate.goal.BuildTool;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Gathers the outcomes of one build for its reports. No task owns those, as the checks of a project
 * share theirs, and the root project's folder gets those of all. Not thread-safe.
 */
final class BuildOutcomes {
  private final BuildTool tool;
  private final Path merged;
  private final Map<String, PlannedCheck> planned = new LinkedHashMap<>();
  private final Map<String, Outcome> finished = new HashMap<>();
  private final List<Outcome> failingAtEnd = new ArrayList<>();

  BuildOutcomes(BuildTool tool, Path merged) {
    this.tool = tool;
    this.merged = merged;
  }

  void expect(PlannedCheck check) {
    planned.put(check.task(), check);
  }

  void skipped(String task) {
    planned.remove(task);
  }

  /** Takes in a task's outcome and writes its project's reports; false if it is no new check. */
  boolean finished(String task) throws IOException {
    PlannedCheck check = planned.get(task);
    if (check == null || finished.containsKey(task)) {
      return false;
    }
    Outcome outcome = check.outcome();
    finished.put(task, outcome);
    if (check.failAtEnd() && Verdict.on(List.of(outcome)) != Verdict.PASSED) {
      failingAtEnd.add(outcome);
    }
    reports().writeModule(checked(check.buildFolder()));
    return true;
  }

  /** Whether no check is still to come. */
  boolean areComplete() {
    return finished.size() == planned.size();
  }

  List<Outcome> failingAtEnd() {
    return failingAtEnd;
  }

  /** Writes the merged reports, which name the checks that the build did not reach. */
  void finish() throws IOException {
    BuildReports reports = reports();
    Set<String> folders = new LinkedHashSet<>();
    Set<String> reached = new HashSet<>();
    Set<String> cutOff = new HashSet<>();
    for (PlannedCheck check : planned.values()) {
      folders.add(check.buildFolder());
      if (finished.containsKey(check.task())) {
        reached.add(check.buildFolder());
      } else {
        Checked none = reports.cutOff(Path.of(check.buildFolder()), check.part());
        finished.put(check.task(), none.outcomes().get(0));
        cutOff.add(check.buildFolder());
      }
    }
    List<Checked> projects = new ArrayList<>();
    for (String folder : folders) {
      projects.add(checked(folder));
      if (cutOff.contains(folder) && reached.contains(folder)) {
        reports.writeModule(checked(folder));
      }
    }
    if (!projects.isEmpty()) {
      reports.finish(projects);
    }
  }

  private Checked checked(String buildFolder) {
    List<Outcome> outcomes = new ArrayList<>();
    for (PlannedCheck check : planned.values()) {
      Outcome outcome = finished.get(check.task());
      if (outcome != null && check.buildFolder().equals(buildFolder)) {
        outcomes.add(outcome);
      }
    }
    return new Checked(Path.of(buildFolder), outcomes);
  }

  private BuildReports reports() throws IOException {
    boolean alone = true;
    for (PlannedCheck check : planned.values()) {
      alone &= merged.equals(Path.of(check.buildFolder()));
    }
    return new BuildReports(tool, merged, alone, PluginJar.version());
  }
}
