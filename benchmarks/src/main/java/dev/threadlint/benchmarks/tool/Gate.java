package dev.threadlint.benchmarks.tool;

import dev.threadlint.benchmarks.project.Project;
import dev.threadlint.benchmarks.project.Workspace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The installed plugin's {@code check} goal, on one compiled project. */
public final class Gate {
  private static final String OUTPUT = "target/threadlint";

  private final Project project;
  private final List<String> arguments = new ArrayList<>();

  /** Runs the goal with the given Maven properties, and lets no finding fail it. */
  public Gate(Workspace workspace, Project project, Map<String, String> properties)
      throws IOException {
    this.project = project;
    arguments.add("dev.threadlint:threadlint-maven-plugin:" + workspace.version() + ":check");
    arguments.add("-Dthreadlint.failOn=never");
    properties.forEach((name, value) -> arguments.add("-D" + name + "=" + value));
  }

  /** The seconds that Maven takes when the goal does nothing. */
  public double skipped() throws IOException {
    List<String> skipping = new ArrayList<>(arguments);
    skipping.add("-Dthreadlint.skip");
    return project.maven(skipping, process -> {}).seconds();
  }

  /** The seconds that Maven takes, with the results of earlier runs at hand. */
  public double cached() throws IOException {
    return project.maven(arguments, process -> {}).seconds();
  }

  /** The seconds that Maven takes, with no results of earlier runs. */
  public double cold() throws IOException {
    return cold(process -> {});
  }

  /** As {@link #cold()}, showing Maven's process to {@code watcher} meanwhile. */
  public double cold(Consumer<ProcessHandle> watcher) throws IOException {
    project.delete(OUTPUT);
    return project.maven(arguments, watcher).seconds();
  }

  /** The findings of the last run. */
  public List<Alert> alerts() throws IOException {
    return Alert.inSarif(project.folder().resolve(OUTPUT).resolve("threadlint.sarif"));
  }
}
