package dev.threadlint.maven;

import dev.threadlint.gate.baseline.Baseline;
import dev.threadlint.gate.baseline.BaselineFile;
import dev.threadlint.gate.baseline.LookedFor;
import dev.threadlint.gate.changes.ChangedLines;
import dev.threadlint.gate.checkout.Repository;
import dev.threadlint.gate.checkout.SourceFiles;
import dev.threadlint.gate.console.OutcomePrinter;
import dev.threadlint.gate.request.Choices;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.ModuleResult;
import dev.threadlint.gate.verdict.FailOn;
import dev.threadlint.gate.verdict.Judge;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Part;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;

/** Analyses sources, prints the findings, writes the reports and gives the verdict. */
public abstract class VerdictMojo extends AnalysingMojo {
  private static final Set<String> COMPILING_PHASES =
      Set.of("clean", "compile", "process-classes", "test-compile", "process-test-classes");

  /**
   * The lowest level of finding that fails the build: error, warning or never. Failing to analyse
   * always fails it.
   */
  @Parameter(property = "threadlint.failOn", defaultValue = "error")
  private String failOn;

  /** A git ref. Only findings whose code was edited or cut since the merge base with it fail. */
  @Parameter(property = "threadlint.since")
  private String since = "";

  /** Analyse every module, then give one verdict. */
  @Parameter(property = "threadlint.failAtEnd", defaultValue = "false")
  private boolean failAtEnd;

  @Parameter(defaultValue = "${plugin.version}", readonly = true, required = true)
  private String pluginVersion;

  /** The sources that the goal checks. */
  protected abstract Scope scope();

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    if (skip) {
      getLog().info("threadlint is skipped");
      return;
    }
    if (compilesOnlyForMending(session.getGoals())) {
      getLog()
          .info("threadlint gives no verdict in a build that only compiles for baseline or fix");
      return;
    }
    ReactorLayout layout = new ReactorLayout(session);
    BuildOutcomes build = BuildOutcomes.of(session, layout, pluginVersion, getLog());
    Part part = layout.part(project, scope());
    Outcome outcome;
    Exception cause = null;
    try {
      outcome = check(part, layout);
    } catch (AnalysisException e) {
      outcome = Outcome.notAnalysed(part, String.valueOf(e.getMessage()));
      cause = e;
    } catch (IOException | RuntimeException e) {
      outcome = Outcome.notAnalysed(part, e.toString());
      cause = e;
    }
    try {
      build.add(project, outcome);
    } catch (IOException e) {
      throw new MojoExecutionException("threadlint could not write its reports: " + e, e);
    }
    if (failAtEnd) {
      outcome.problem().ifPresent(getLog()::error);
      build.failAtEnd(outcome);
    } else {
      BuildOutcomes.enforce(List.of(outcome), cause);
    }
  }

  /**
   * Whether a command is like {@code mvn compile threadlint:baseline}. There a bound check would
   * stop the build for the very findings that the user has set out to accept or fix.
   */
  static boolean compilesOnlyForMending(List<String> goals) {
    List<String> others = new ArrayList<>(goals);
    others.removeAll(COMPILING_PHASES);
    for (String goal : others) {
      if (!goal.contains("threadlint") || !(goal.contains(":baseline") || goal.contains(":fix"))) {
        return false;
      }
    }
    return !others.isEmpty();
  }

  private Outcome check(Part part, ReactorLayout layout) throws AnalysisException, IOException {
    Repository repository = layout.repository();
    FailOn threshold = Choices.oneOf(FailOn.values(), "threadlint.failOn", failOn);
    Baseline baseline = new BaselineFile(project.getBasedir().toPath()).read();
    ChangedLines changes = since.isBlank() ? null : changedLines(since.strip(), repository);
    ModuleResult result = analyse(scope());
    new BuildState(session).dismissWorkersAfter(project, scope());
    List<Path> roots = sourceRoots(scope());
    LookedFor lookedFor = LookedFor.in(result, scope(), settings(), roots, excluded());
    SourceFiles sources =
        new SourceFiles(repository, sourceEncoding(scope()), layout.reachableRoots(project, roots));
    Outcome outcome =
        new Judge(part, threshold, lookedFor, baseline, changes, sources).judge(result);
    new OutcomePrinter(new MavenConsole(getLog()), repository, layout.start())
        .print(outcome, result.coverage());
    return outcome;
  }

  private ChangedLines changedLines(String ref, Repository repository) throws AnalysisException {
    SessionMap<ChangedLines> known = new SessionMap<>(session, "changes", ChangedLines.class);
    ChangedLines changes = known.get(ref);
    if (changes == null) {
      changes = ChangedLines.since(ref, repository);
      known.put(ref, changes);
    }
    return changes;
  }
}
