package dev.threadlint.benchmarks.tool;

import dev.threadlint.benchmarks.project.Execution;
import dev.threadlint.benchmarks.project.Library;
import dev.threadlint.benchmarks.project.Project;
import dev.threadlint.benchmarks.project.Workspace;
import java.io.IOException;
import java.util.List;

/** SpotBugs with its category of multithreaded correctness. */
public record SpotBugs(Workspace workspace) implements Peer {
  private static final String REPORT = "spotbugs.sarif";

  @Override
  public Result analyse(Project project) throws IOException {
    Library spotBugs =
        Library.parse("com.github.spotbugs:spotbugs:" + workspace.property("spotbugs.version"));
    Execution run =
        project.run(
            "spotbugs",
            List.of(
                Jdk.program("java"),
                "-cp",
                Jdk.classPath(workspace.classPathOf(spotBugs)),
                "edu.umd.cs.findbugs.FindBugs2",
                "-bugCategories",
                "MT_CORRECTNESS",
                "-sarif=" + REPORT,
                "-auxclasspath",
                Jdk.classPath(project.dependencies(), Project.CLASSES),
                Project.CLASSES));
    return new Result(run.seconds(), Alert.inSarif(project.folder().resolve(REPORT)));
  }
}
