package dev.threadlint.maven;

import dev.threadlint.gate.goal.Check;
import dev.threadlint.gate.recording.RecordedModule;
import dev.threadlint.gate.recording.RecordingCheck;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.verdict.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Fails if a flight recording shows that virtual threads pinned their carriers. */
@Mojo(
    name = "recording",
    aggregator = true,
    requiresDependencyCollection = ResolutionScope.COMPILE,
    threadSafe = true)
public final class RecordingMojo extends AnalysingMojo {
  /** The .jfr file, as a path from the module or from the folder where Maven was started. */
  @Parameter(property = "threadlint.recording")
  private String recording = "";

  /** How many pinned events to allow, beside those that are suppressed. */
  @Parameter(property = "threadlint.maxPinned", defaultValue = RecordingCheck.MAX_PINNED)
  private String maxPinned;

  /** As for check. */
  @Parameter(property = "threadlint.failOn", defaultValue = Check.FAIL_ON)
  private String failOn;

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    if (skip) {
      getLog().info(Check.SKIPPED);
      return;
    }
    // No key of a build cache holds the recording.
    new BuildCache(session).bar(project, "recording;");
    ReactorLayout layout = new ReactorLayout(session);
    MavenBuild build = new MavenBuild(session, layout, new MavenConsole(getLog()));
    Path pom = project.getFile().toPath();
    Outcome outcome =
        new RecordingCheck(
                build, layout.mergedBuildDirectory(), pluginVersion, pom, modules(layout))
            .run(file(layout), maxPinned, failOn);
    BuildOutcomes.enforce(List.of(outcome), null);
  }

  private @Nullable Path file(ReactorLayout layout) {
    if (recording.isBlank()) {
      return null;
    }
    Path inModule = project.getBasedir().toPath().resolve(recording.strip());
    return Files.exists(inModule) ? inModule : layout.start().resolve(recording.strip());
  }

  /** Those that -pl leaves out have no class path, but their lines and suppressions count. */
  private List<RecordedModule> modules(ReactorLayout layout) {
    Set<MavenProject> all = new LinkedHashSet<>(List.of(project));
    all.addAll(session.getAllProjects());
    List<RecordedModule> modules = new ArrayList<>();
    for (MavenProject each : all) {
      MavenModule module = new MavenModule(this, each, layout);
      RecordedModule recorded =
          RecordedModule.of(
              each.getArtifactId(), module, List.of(module.sourceSet(Scope.MAIN).classes()));
      modules.add(session.getProjects().contains(each) ? recorded : recorded.withoutAnalysis());
    }
    return modules;
  }
}
