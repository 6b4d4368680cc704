package dev.threadlint.maven;

import dev.threadlint.gate.goal.Audit;
import dev.threadlint.gate.goal.BuildReports;
import dev.threadlint.gate.goal.Check;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.verdict.Part;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.maven.execution.BuildSuccess;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;

/** Reports where the runtime dependencies block under a monitor, which pins a virtual thread. */
@Mojo(
    name = "audit",
    requiresDependencyCollection = ResolutionScope.COMPILE_PLUS_RUNTIME,
    threadSafe = true)
public final class AuditMojo extends AnalysingMojo {
  /**
   * The lowest level of finding that fails the build: error (what the project's code reaches),
   * warning, note or never. Failing to analyse always fails it.
   */
  @Parameter(property = "threadlint.failOn", defaultValue = Audit.FAIL_ON)
  private String failOn;

  /** Also print the findings that are only suspected, and put them in every report. */
  @Parameter(property = "threadlint.showNotes", defaultValue = "false")
  private String showNotes;

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    if (skip) {
      getLog().info(Check.SKIPPED);
      return;
    } else if (!project.getModules().isEmpty()) {
      getLog().info("threadlint audits the modules of " + project.getArtifactId() + " one by one");
      return;
    }

    ReactorLayout layout = new ReactorLayout(session);
    Audit audit =
        new Audit(
            new MavenBuild(session, layout, new MavenConsole(getLog())),
            pluginVersion,
            failOn,
            showNotes);
    Part part = layout.part(project, Scope.MAIN);
    Path directory = ReactorLayout.buildDirectory(project);
    Audit.Result result;
    try {
      result =
          audit.run(
              new MavenModule(this, layout),
              part,
              sourceSet(Scope.MAIN)::runtimeDependencies,
              directory);
    } catch (IOException e) {
      throw new MojoExecutionException(BuildReports.UNWRITTEN + ": " + e, e);
    }

    Path merged = layout.mergedBuildDirectory();
    if (session.getProjects().size() > 1 || !directory.equals(merged)) {
      SessionMap<Audit.Result> results = new SessionMap<>(session, "audits", Audit.Result.class);
      results.put(part.sortKey(), result);
      SessionEnd.run(session, new Merging(audit, results, merged));
    }
    BuildOutcomes.enforce(result.outcomes(), result.cause());
  }

  /** Writes the reports of the whole build, once its last module is done. */
  private final class Merging implements Runnable {
    private final Audit audit;
    private final SessionMap<Audit.Result> results;
    private final Path directory;

    Merging(Audit audit, SessionMap<Audit.Result> results, Path directory) {
      this.audit = audit;
      this.results = results;
      this.directory = directory;
    }

    @Override
    public void run() {
      ReactorLayout layout = new ReactorLayout(session);
      for (MavenProject module : session.getProjects()) {
        Part part = layout.part(module, Scope.MAIN);
        if (results.get(part.sortKey()) == null
            && module.getModules().isEmpty()
            && !(session.getResult().getBuildSummary(module) instanceof BuildSuccess)) {
          results.put(part.sortKey(), Audit.Result.cutOff(part));
        }
      }
      try {
        audit.merge(results.values(), directory);
      } catch (IOException | RuntimeException e) {
        session.getResult().addException(new MojoExecutionException(BuildReports.UNWRITTEN, e));
      }
    }
  }
}
