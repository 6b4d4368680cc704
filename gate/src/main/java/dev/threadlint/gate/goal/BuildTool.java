package dev.threadlint.gate.goal;

import dev.threadlint.gate.changes.Branch;
import dev.threadlint.gate.changes.Head;
import dev.threadlint.gate.checkout.Repository;
import dev.threadlint.gate.console.Commands;
import dev.threadlint.gate.console.Console;
import dev.threadlint.gate.report.GitHubActions;
import dev.threadlint.gate.report.ReportFolder;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.verdict.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What the checks of all modules need from the tool that runs them. */
public interface BuildTool {
  /** The folder where the build was started, from which printed paths count. */
  Path start();

  /** The working tree around that folder. */
  Repository repository();

  /** The build's log. */
  Console console();

  /** How users of this tool run the other goals. */
  Commands commands();

  /** The environment variables. */
  Map<String, String> environment();

  /** The name of the whole build, for its reports. */
  default String projectName() {
    return start().toAbsolutePath().normalize().toFile().getName();
  }

  /** The commit that is checked out, or "". A tool that checks many modules can keep the answer. */
  default String commit() {
    return Head.of(repository());
  }

  /** Where the reports go that belong to a build directory. */
  default Path reportFolder(Path buildDirectory) {
    return ReportFolder.below(buildDirectory);
  }

  /** Tells a CI server of what a build has found. */
  default void publish(List<Outcome> outcomes) throws IOException {
    GitHubActions.publish(outcomes, environment());
  }

  /** What has changed since a ref. A tool that checks many modules can keep the answer. */
  default Branch branchSince(String ref) throws AnalysisException {
    return Branch.since(ref, repository());
  }
}
