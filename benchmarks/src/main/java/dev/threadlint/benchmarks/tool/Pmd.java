package dev.threadlint.benchmarks.tool;

import dev.threadlint.benchmarks.project.Execution;
import dev.threadlint.benchmarks.project.Library;
import dev.threadlint.benchmarks.project.Project;
import dev.threadlint.benchmarks.project.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/** PMD with its multithreading rules. */
public record Pmd(Workspace workspace) implements Peer {
  private static final Pattern FINDING = Pattern.compile("(?m)^(.+\\.java):(\\d+):\t(\\w+):\t(.*)");

  @Override
  public Result analyse(Project project) throws IOException {
    Library pmd =
        Library.parse("net.sourceforge.pmd:pmd-java:" + workspace.property("pmd.version"));
    String launcher = workspace.checkout().resolve("benchmarks/" + Project.CLASSES).toString();
    Execution run =
        project.run(
            "pmd",
            List.of(
                Jdk.program("java"),
                "-cp",
                Jdk.classPath(workspace.classPathOf(pmd), launcher),
                Pmd.class.getName() + "Launcher",
                Project.SOURCES,
                Jdk.classPath(project.dependencies(), Project.CLASSES)));
    return new Result(run.seconds(), Alert.inText(FINDING, run.output()));
  }
}
