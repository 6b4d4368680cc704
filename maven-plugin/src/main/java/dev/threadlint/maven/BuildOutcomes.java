package dev.threadlint.maven;

import dev.threadlint.gate.report.GitHubActions;
import dev.threadlint.gate.report.ReportFolder;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Part;
import dev.threadlint.gate.verdict.Tally;
import dev.threadlint.gate.verdict.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.execution.BuildFailure;
import org.apache.maven.execution.BuildSuccess;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojoExecutionException;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Gathers the outcomes of one build, writes their reports and gives the verdicts put off. */
final class BuildOutcomes {
  private final MavenSession session;
  private final ReactorLayout layout;
  private final String version;
  private final Log log;
  private final SessionMap<Outcome> checked;
  private final SessionMap<Outcome> failingAtEnd;

  private BuildOutcomes(MavenSession session, ReactorLayout layout, String version, Log log) {
    this.session = session;
    this.layout = layout;
    this.version = version;
    this.log = log;
    this.checked = new SessionMap<>(session, "checked", Outcome.class);
    this.failingAtEnd = new SessionMap<>(session, "failingAtEnd", Outcome.class);
  }

  /** The outcomes of a session. The first call arranges for the merged reports. */
  static BuildOutcomes of(MavenSession session, ReactorLayout layout, String version, Log log) {
    BuildOutcomes outcomes = new BuildOutcomes(session, layout, version, log);
    if (session.getRepositorySession().getData().set("dev.threadlint.started", null, true)) {
      SessionEnd.run(session, outcomes::finish);
    }
    return outcomes;
  }

  /** Throws the kind of exception that tells "found faults" from "could not analyse". */
  static void enforce(List<Outcome> outcomes, @Nullable Throwable cause)
      throws MojoExecutionException, MojoFailureException {
    switch (Verdict.on(outcomes)) {
      case INCOMPLETE -> throw new MojoExecutionException(Verdict.reasons(outcomes), cause);
      case FOUND_FAULTS -> throw new MojoFailureException(Verdict.reasons(outcomes));
      case PASSED -> {}
    }
  }

  /** Records an outcome, and writes its module's reports with main and test sources together. */
  void add(MavenProject module, Outcome outcome) throws IOException {
    checked.put(key(outcome.part()), outcome);
    List<Outcome> own = outcomesOf(module);
    ReportFolder folder = new ReportFolder(ReactorLayout.buildDirectory(module), version);
    if (!own.stream().allMatch(Outcome::isEmpty) || isAlone()) {
      folder.write(own);
    } else {
      folder.clear();
    }
  }

  /** Lets an outcome fail the build only when all modules are done. */
  void failAtEnd(Outcome outcome) {
    if (Verdict.on(List.of(outcome)) != Verdict.PASSED) {
      failingAtEnd.put(key(outcome.part()), outcome);
    }
  }

  private void finish() {
    try {
      report();
    } catch (IOException | RuntimeException e) {
      session
          .getResult()
          .addException(new MojoExecutionException("threadlint could not write its reports", e));
    }
    try {
      enforce(failingAtEnd.values(), null);
    } catch (MojoExecutionException | MojoFailureException verdict) {
      session.getResult().addException(verdict);
      markFailedModules(verdict);
    }
  }

  private void report() throws IOException {
    for (MavenProject module : session.getProjects()) {
      if (wasCutOff(module)) {
        Part part = layout.part(module, Scope.MAIN);
        checked.put(key(part), Outcome.notAnalysed(part, "the build did not get that far"));
        new ReportFolder(ReactorLayout.buildDirectory(module), version).clear();
      }
    }
    List<Outcome> all = checked.values();
    all.removeIf(Outcome::isEmpty);
    ReportFolder merged = new ReportFolder(layout.mergedBuildDirectory(), version);
    if (!isAlone()) {
      merged.write(all);
      log.info("");
      log.info("threadlint, whole build: " + Tally.of(all).inWords());
    }
    if (!isAlone() || all.stream().anyMatch(outcome -> !outcome.findings().isEmpty())) {
      log.info("threadlint's report: " + merged.page());
    }
    GitHubActions.publish(all, System.getenv(), System.out);
  }

  /** Whether the build has one module only, whose own reports are the merged ones. */
  private boolean isAlone() {
    List<MavenProject> modules = session.getProjects();
    return modules.size() == 1
        && ReactorLayout.buildDirectory(modules.get(0)).equals(layout.mergedBuildDirectory());
  }

  private boolean wasCutOff(MavenProject module) {
    return !(session.getResult().getBuildSummary(module) instanceof BuildSuccess)
        && !module.getPackaging().equals("pom")
        && outcomesOf(module).isEmpty();
  }

  private void markFailedModules(AbstractMojoExecutionException verdict) {
    for (MavenProject module : session.getProjects()) {
      if (session.getResult().getBuildSummary(module) instanceof BuildSuccess built
          && !outcomesOf(module, failingAtEnd).isEmpty()) {
        session.getResult().addBuildSummary(new BuildFailure(module, built.getTime(), verdict));
      }
    }
  }

  private List<Outcome> outcomesOf(MavenProject module) {
    return outcomesOf(module, checked);
  }

  private List<Outcome> outcomesOf(MavenProject module, SessionMap<Outcome> among) {
    List<Outcome> outcomes = new ArrayList<>();
    for (Scope scope : Scope.values()) {
      Outcome outcome = among.get(key(layout.part(module, scope)));
      if (outcome != null) {
        outcomes.add(outcome);
      }
    }
    return outcomes;
  }

  /** Sorts by folder, so that reports do not depend on the order in which modules finish. */
  private static String key(Part part) {
    return part.pom() + " " + part.id();
  }
}
