package dev.threadlint.benchmarks.command;

import dev.threadlint.benchmarks.project.Labyrinth;
import dev.threadlint.benchmarks.project.Project;
import dev.threadlint.benchmarks.tool.Gate;
import dev.threadlint.benchmarks.tool.PeakMemory;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Shows how the cold gate's time and memory grow with the project. */
@Command(name = "growth", description = "Measures time and memory on generated projects.")
public final class Growth extends TimedBenchmark {
  @Parameters(paramLabel = "LINES", description = "Sizes, in steps of 20000 (${DEFAULT-VALUE}).")
  private List<Integer> sizes = List.of(200_000, 2_000_000);

  @Override
  boolean run() throws IOException {
    Table table =
        new Table(
            "Lines",
            "Seconds",
            "Seconds per 100k lines",
            "Worker, MB",
            "Maven, MB",
            "Faults found");
    boolean exact = true;
    for (int size : sizes) {
      Labyrinth labyrinth = Labyrinth.ofLines(size);
      Project project = workspace.generated(labyrinth);
      Gate gate = new Gate(workspace, project, properties);
      // The first run also downloads what the plugin needs.
      gate.cold();
      PeakMemory memory = new PeakMemory();
      double seconds = gate.cold(memory) - gate.skipped();
      long lines = project.lines();
      int found = gate.alerts().size();
      exact &= found == labyrinth.faults();
      table.add(
          lines,
          seconds,
          seconds * 100_000 / lines,
          orUnknown(memory.ofChild()),
          orUnknown(memory.ofParent()),
          found + " of " + labyrinth.faults());
    }
    System.out.printf("A cold run, with peak resident memory. %s%n%n%s", conditions(), table);
    return exact;
  }

  private static Object orUnknown(long megabytes) {
    return megabytes == 0 ? "-" : megabytes;
  }
}
