package dev.threadlint.gradle;

import dev.threadlint.gate.changes.Branch;
import dev.threadlint.gate.checkout.Repository;
import dev.threadlint.gate.console.Commands;
import dev.threadlint.gate.console.Console;
import dev.threadlint.gate.goal.BuildTool;
import dev.threadlint.gate.goal.SharedValues;
import dev.threadlint.gate.report.GitHubActions;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.verdict.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A Gradle build, as the gate sees it. Printed paths count from the root project's folder. */
record GradleBuild(Path start, String projectName, Console console, SharedState shared)
    implements BuildTool {
  static final Commands COMMANDS =
      new Commands(
          "gradle threadlintExplain --rule=",
          "gradle threadlintFix",
          "gradle threadlintBaseline --prune");

  @Override
  public Repository repository() {
    return Repository.around(start);
  }

  @Override
  public Commands commands() {
    return COMMANDS;
  }

  @Override
  public Map<String, String> environment() {
    return System.getenv();
  }

  @Override
  public String commit() {
    Map<Path, String> known = shared.map("commits");
    return known.computeIfAbsent(start, folder -> BuildTool.super.commit());
  }

  /** The daemon's own output does not reach the runner. */
  @Override
  public void publish(List<Outcome> outcomes) throws IOException {
    GitHubActions.publish(outcomes, environment(), System.out, false);
  }

  @Override
  public Branch branchSince(String ref) throws AnalysisException {
    SharedValues<Branch> known = shared.values("branches", Branch.class);
    Branch branch = known.get(ref);
    if (branch == null) {
      branch = Branch.since(ref, repository());
      known.put(ref, branch);
    }
    return branch;
  }
}
