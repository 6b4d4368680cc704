package dev.threadlint.benchmarks.tool;

import dev.threadlint.benchmarks.project.Project;
import dev.threadlint.benchmarks.project.Workspace;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The task {@code threadlintMain}, on the sources and jars of a Maven project. */
public final class GradleGate implements Closeable {
  private static final String SCRIPT =
      """
      buildscript { dependencies { classpath files(pluginJar) } }
      apply plugin: 'java'
      apply plugin: 'dev.threadlint'

      def jars = files(file('class-path.txt').text.tokenize(File.pathSeparator))
      dependencies { implementation jars; annotationProcessor jars }
      compileJava.options.encoding = 'UTF-8'
      """;

  private final Project project;
  private final List<String> launcher;
  private final List<String> command = new ArrayList<>();

  /**
   * Runs the task with the given properties, and lets no finding fail it.
   *
   * @param gradle the program, and any options for it
   */
  public GradleGate(
      Workspace workspace, Project project, List<String> gradle, Map<String, String> properties)
      throws IOException {
    this.project = project;
    Path home = workspace.checkout().resolve("benchmarks/work/gradle-home");
    launcher = List.of(gradle.get(0), "--gradle-user-home", home.toString());
    String jar = "gradle-plugin/target/threadlint-gradle-plugin-" + workspace.version() + ".jar";
    command.addAll(launcher);
    command.addAll(gradle.subList(1, gradle.size()));
    command.add("-PpluginJar=" + workspace.checkout().resolve(jar));
    command.addAll(List.of("--quiet", "threadlintMain", "-Pthreadlint.failOn=never"));
    properties.forEach((name, value) -> command.add("-P" + name + "=" + value));
  }

  /** The seconds that the task adds to a build, with no results of earlier runs. */
  public double coldShare() throws IOException {
    if (!Files.exists(project.folder().resolve("build.gradle"))) {
      Files.writeString(project.folder().resolve("settings.gradle"), "");
      Files.writeString(project.folder().resolve("build.gradle"), SCRIPT);
      // It starts the daemon, and compiles.
      project.run("gradle", command);
    }
    List<String> skipping = new ArrayList<>(command);
    skipping.add("-Pthreadlint.skip");
    double skipped = project.run("gradle-skipped", skipping).seconds();
    project.delete("build/threadlint");
    return project.run("gradle", command).seconds() - skipped;
  }

  /** Stops the daemon, if there has been a build. */
  @Override
  public void close() throws IOException {
    if (Files.exists(project.folder().resolve("gradle-skipped.log"))) {
      List<String> stop = new ArrayList<>(launcher);
      stop.add("--stop");
      project.run("gradle-stop", stop);
    }
  }
}
