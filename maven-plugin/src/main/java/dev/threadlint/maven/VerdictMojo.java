package dev.threadlint.maven;

import dev.threadlint.gate.console.LogText;
import dev.threadlint.gate.goal.BuildReports;
import dev.threadlint.gate.goal.Check;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.inject.Inject;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugin.BuildPluginManager;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;

/** Analyses sources, prints the findings, writes the reports and gives the verdict. */
public abstract class VerdictMojo extends AnalysingMojo {
  private static final Set<String> COMPILING_PHASES =
      Set.of("clean", "compile", "process-classes", "test-compile", "process-test-classes");

  /**
   * The lowest level of finding that fails the build: error, warning, note or never. Failing to
   * analyse always fails it.
   */
  @Parameter(property = "threadlint.failOn", defaultValue = Check.FAIL_ON)
  private String failOn;

  /** Also print the findings that are only suspected, and put them in every report. */
  @Parameter(property = "threadlint.showNotes", defaultValue = "false")
  private String showNotes;

  /** A git ref. Only findings in members that were edited since the merge base with it fail. */
  @Parameter(property = "threadlint.since")
  private String since = "";

  /**
   * Analyse every module, then give one verdict. After a fault, nothing is installed or deployed.
   */
  @Parameter(property = "threadlint.failAtEnd", defaultValue = "false")
  private boolean failAtEnd;

  @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
  private MojoExecution self;

  @Inject private LifecycleExecutor lifecycle;

  @Inject private BuildPluginManager plugins;

  /** The sources that the goal checks. */
  protected abstract Scope scope();

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    BuildCache cache = new BuildCache(session);
    String bar = self.getGoal() + "@" + self.getExecutionId() + ";";
    cache.bar(project, bar);
    if (skip) {
      getLog().info(Check.SKIPPED);
      return;
    }
    if (compilesOnlyForMending(session.getGoals())) {
      getLog()
          .info(
              "threadlint gives no verdict in a build that only compiles for another of its goals");
      return;
    }
    MojoExecution compiler = PostponedCheck.arrange(session, self, scope(), lifecycle, plugins);
    if (compiler != null) {
      getLog()
          .info(
              "threadlint waits for "
                  + compiler.getArtifactId()
                  + " ("
                  + compiler.getExecutionId()
                  + ")");
    } else if (BuildCache.holdsForKey(check(), session, project)) {
      cache.lift(project, bar);
    }
  }

  private Outcome check() throws MojoExecutionException, MojoFailureException {
    ReactorLayout layout = new ReactorLayout(session);
    MavenBuild build = new MavenBuild(session, layout, new MavenConsole(getLog()));
    BuildOutcomes outcomes = BuildOutcomes.of(build, pluginVersion);
    Check.Result result =
        new Check(build, new MavenModule(this, layout), layout.part(project, scope()))
            .run(failOn, showNotes, since);
    new BuildState(session).dismissWorkersAfter(project, scope());
    Outcome outcome = result.outcome();
    try {
      outcomes.add(project, outcome);
    } catch (IOException e) {
      throw new MojoExecutionException(BuildReports.UNWRITTEN + ": " + e, e);
    }
    if (!failAtEnd) {
      BuildOutcomes.enforce(List.of(outcome), result.cause());
    } else if (Verdict.on(List.of(outcome)) != Verdict.PASSED) {
      outcome.problem().map(LogText::inert).ifPresent(getLog()::error);
      outcomes.failAtEnd(outcome);
      PublishingGuard.start(session, getLog());
    }
    return outcome;
  }

  /**
   * Whether a command is like {@code mvn compile threadlint:baseline}. There a bound check would
   * stop the build for the very findings that the user has set out to accept, fix or look into.
   */
  static boolean compilesOnlyForMending(List<String> goals) {
    List<String> others = new ArrayList<>(goals);
    others.removeAll(COMPILING_PHASES);
    for (String goal : others) {
      if (!goal.matches(".*threadlint.*:(baseline|fix|audit|recording)(@.*)?")) {
        return false;
      }
    }
    return !others.isEmpty();
  }
}
