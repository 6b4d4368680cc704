package dev.threadlint.maven;

import dev.threadlint.gate.changes.Branch;
import dev.threadlint.gate.checkout.Repository;
import dev.threadlint.gate.console.Commands;
import dev.threadlint.gate.console.Console;
import dev.threadlint.gate.goal.BuildTool;
import dev.threadlint.gate.result.AnalysisException;
import java.nio.file.Path;
import java.util.Map;
import org.apache.maven.execution.MavenSession;

/** A Maven session, as the gate sees it. */
record MavenBuild(MavenSession session, ReactorLayout layout, Console console)
    implements BuildTool {
  @Override
  public Path start() {
    return layout.start();
  }

  @Override
  public Repository repository() {
    return layout.repository();
  }

  @Override
  public Commands commands() {
    return Commands.MAVEN;
  }

  @Override
  public Map<String, String> environment() {
    return System.getenv();
  }

  @Override
  public Branch branchSince(String ref) throws AnalysisException {
    SessionMap<Branch> known = new SessionMap<>(session, "branches", Branch.class);
    Branch branch = known.get(ref);
    if (branch == null) {
      branch = Branch.since(ref, repository());
      known.put(ref, branch);
    }
    return branch;
  }
}
