package dev.threadlint.benchmarks.tool;

import com.google.common.base.CaseFormat;
import dev.threadlint.benchmarks.project.Project;
import dev.threadlint.benchmarks.project.Workspace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The runnable jar's {@code check}, with Maven's properties as its options. */
public record CommandLineGate(Workspace workspace, Map<String, String> properties) {
  private static final String REPORTS = "target/command-line";

  /** The seconds of the whole process, with no results of earlier runs. */
  public double cold(Project project) throws IOException {
    String jar = workspace.checkout().resolve("cli/target/threadlint.jar").toString();
    List<String> command = new ArrayList<>(List.of(Jdk.program("java"), "-jar", jar, "check"));
    command.add("--classes=" + Project.CLASSES);
    command.add("--sources=" + Project.SOURCES);
    if (!project.dependencies().isEmpty()) {
      command.add("--class-path=" + Jdk.classPath(project.dependencies()));
    }
    command.addAll(List.of("--reports=" + REPORTS, "--fail-on=never"));
    properties.forEach(
        (name, value) -> {
          String setting = name.substring(name.indexOf('.') + 1);
          command.add(
              "--" + CaseFormat.LOWER_CAMEL.to(CaseFormat.LOWER_HYPHEN, setting) + "=" + value);
        });
    project.delete(REPORTS);
    return project.run("command-line", command).seconds();
  }
}
