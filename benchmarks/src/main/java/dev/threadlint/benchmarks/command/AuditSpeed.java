package dev.threadlint.benchmarks.command;

import dev.threadlint.benchmarks.command.Timings.Measure;
import dev.threadlint.benchmarks.project.Library;
import dev.threadlint.benchmarks.project.Project;
import dev.threadlint.benchmarks.tool.PeakMemory;
import dev.threadlint.benchmarks.tool.Pmd;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times the audit of the demo service's class path beside PMD on one library. */
@Command(
    name = "audit",
    description = "Times the audit of the demo's jars beside PMD on 80k lines.")
public final class AuditSpeed extends TimedBenchmark {
  private static final String LIBRARY = "org.apache.activemq:activemq-broker:6.1.4";
  private static final String MODEL = "round.model";

  @Option(names = "--rounds", description = "Measured rounds (${DEFAULT-VALUE}).")
  private int rounds = 3;

  @Override
  boolean run() throws IOException {
    Project demo = workspace.copied("test-inputs/demo");
    Project library = workspace.published(Library.parse(LIBRARY));
    Timings timings = new Timings();
    PeakMemory memory = new PeakMemory();
    for (int round = 0; round <= rounds; round++) {
      // Other models make every jar's entry in the shared cache miss.
      Files.writeString(demo.folder().resolve(MODEL), "# " + UUID.randomUUID());
      demo.delete("target/threadlint");
      double skipped = audit(demo, "true", process -> {});
      double cold = audit(demo, "false", memory) - skipped;
      double cached = audit(demo, "false", process -> {}) - skipped;
      double pmd = new Pmd(workspace).analyse(library).seconds();
      if (round > 0) {
        timings.add(Measure.COLD, cold);
        timings.add(Measure.UNCHANGED, cached);
        timings.add(Measure.PMD, pmd);
      }
    }

    Table table =
        new Table(
            "Project", "Cold", "Cached", "PMD on " + library.name(), "Cold / PMD", "Worker, MB");
    double cold = timings.median(Measure.COLD);
    double pmd = timings.median(Measure.PMD);
    table.add(
        demo.name(), cold, timings.median(Measure.UNCHANGED), pmd, cold / pmd, memory.ofChild());
    System.out.printf("Seconds, the median of %d rounds. %s%n%n%s", rounds, conditions(), table);
    return true;
  }

  private double audit(Project project, String skip, Consumer<ProcessHandle> watcher)
      throws IOException {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "threadlint:audit", "-Dthreadlint.models=" + MODEL, "-Dthreadlint.skip=" + skip));
    properties.forEach((name, value) -> arguments.add("-D" + name + "=" + value));
    return project.maven(arguments, watcher).seconds();
  }
}
