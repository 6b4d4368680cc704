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
import org.eclipse.aether.SessionData;

/** A Maven session, as the gate sees it. */
record MavenBuild(MavenSession session, ReactorLayout layout, Console console)
    implements BuildTool {
  private static final String COMMIT = "dev.threadlint.commit";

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
  public String projectName() {
    return layout.topModule().getArtifactId();
  }

  @Override
  public String commit() {
    SessionData data = session.getRepositorySession().getData();
    if (data.get(COMMIT) == null) {
      data.set(COMMIT, BuildTool.super.commit());
    }
    return (String) data.get(COMMIT);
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
