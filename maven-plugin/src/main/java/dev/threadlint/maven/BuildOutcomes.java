package dev.threadlint.maven;

import dev.threadlint.gate.console.LogText;
import dev.threadlint.gate.goal.BuildReports;
import dev.threadlint.gate.goal.BuildReports.Checked;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.execution.BuildFailure;
import org.apache.maven.execution.BuildSuccess;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojoExecutionException;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Gathers the outcomes of one build for its reports, and gives the verdicts put off. */
final class BuildOutcomes {
  private final MavenSession session;
  private final ReactorLayout layout;
  private final BuildReports reports;
  private final SessionMap<Outcome> checked;
  private final SessionMap<Outcome> failingAtEnd;

  private BuildOutcomes(MavenBuild build, String version) {
    this.session = build.session();
    this.layout = build.layout();
    List<MavenProject> modules = session.getProjects();
    Path merged = layout.mergedBuildDirectory();
    boolean alone =
        modules.size() == 1 && ReactorLayout.buildDirectory(modules.get(0)).equals(merged);
    this.reports = new BuildReports(build, merged, alone, version);
    this.checked = new SessionMap<>(session, "checked", Outcome.class);
    this.failingAtEnd = new SessionMap<>(session, "failingAtEnd", Outcome.class);
  }

  /** The outcomes of a build. The first call arranges for the merged reports. */
  static BuildOutcomes of(MavenBuild build, String version) {
    BuildOutcomes outcomes = new BuildOutcomes(build, version);
    if (build
        .session()
        .getRepositorySession()
        .getData()
        .set("dev.threadlint.started", null, true)) {
      SessionEnd.run(build.session(), outcomes::finish);
    }
    return outcomes;
  }

  /** Throws the kind of exception that tells "found faults" from "could not analyse". */
  static void enforce(List<Outcome> outcomes, @Nullable Throwable cause)
      throws MojoExecutionException, MojoFailureException {
    String reasons = LogText.inert(Verdict.reasons(outcomes));
    switch (Verdict.on(outcomes)) {
      case INCOMPLETE -> throw new MojoExecutionException(reasons, cause);
      case FOUND_FAULTS -> throw new MojoFailureException(reasons);
      case PASSED -> {}
    }
  }

  /** Records an outcome, and writes its module's reports. */
  void add(MavenProject module, Outcome outcome) throws IOException {
    checked.put(outcome.part().sortKey(), outcome);
    reports.writeModule(
        new Checked(ReactorLayout.buildDirectory(module), outcomesOf(module, checked)));
  }

  /** Lets an outcome fail the build only when all modules are done. */
  void failAtEnd(Outcome outcome) {
    failingAtEnd.put(outcome.part().sortKey(), outcome);
  }

  private void finish() {
    try {
      report();
    } catch (IOException | RuntimeException e) {
      session.getResult().addException(new MojoExecutionException(BuildReports.UNWRITTEN, e));
    }
    try {
      enforce(failingAtEnd.values(), null);
    } catch (MojoExecutionException | MojoFailureException verdict) {
      session.getResult().addException(verdict);
      markFailedModules(verdict);
    }
  }

  private void report() throws IOException {
    List<Checked> modules = new ArrayList<>();
    for (MavenProject module : session.getProjects()) {
      Path directory = ReactorLayout.buildDirectory(module);
      List<Outcome> own = outcomesOf(module, checked);
      if (!own.isEmpty()) {
        modules.add(new Checked(directory, own));
      } else if (!(session.getResult().getBuildSummary(module) instanceof BuildSuccess)
          && !module.getPackaging().equals("pom")) {
        modules.add(reports.cutOff(directory, layout.part(module, Scope.MAIN)));
      }
    }
    reports.finish(modules);
  }

  private void markFailedModules(AbstractMojoExecutionException verdict) {
    for (MavenProject module : session.getProjects()) {
      if (session.getResult().getBuildSummary(module) instanceof BuildSuccess built
          && !outcomesOf(module, failingAtEnd).isEmpty()) {
        session.getResult().addBuildSummary(new BuildFailure(module, built.getTime(), verdict));
      }
    }
  }

  private List<Outcome> outcomesOf(MavenProject module, SessionMap<Outcome> among) {
    List<Outcome> outcomes = new ArrayList<>();
    for (Scope scope : Scope.values()) {
      Outcome outcome = among.get(layout.part(module, scope).sortKey());
      if (outcome != null) {
        outcomes.add(outcome);
      }
    }
    return outcomes;
  }
}
