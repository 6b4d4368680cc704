package dev.threadlint.benchmarks.command;

import dev.threadlint.benchmarks.command.Timings.Measure;
import dev.threadlint.benchmarks.project.Library;
import dev.threadlint.benchmarks.project.Project;
import dev.threadlint.benchmarks.project.SmallEdit;
import dev.threadlint.benchmarks.tool.CommandLineGate;
import dev.threadlint.benchmarks.tool.ErrorProne;
import dev.threadlint.benchmarks.tool.Gate;
import dev.threadlint.benchmarks.tool.GradleGate;
import dev.threadlint.benchmarks.tool.Pmd;
import dev.threadlint.benchmarks.tool.SpotBugs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times threadlint beside its peers. */
@Command(name = "speed", description = "Times threadlint beside its peers, on published libraries.")
public final class Speed extends TimedBenchmark {
  private record Ratio(Measure part, Measure whole) {}

  private static final List<Ratio> RATIOS =
      List.of(
          new Ratio(Measure.COLD, Measure.PMD),
          new Ratio(Measure.UNCHANGED, Measure.PMD),
          new Ratio(Measure.EDITED, Measure.PMD),
          new Ratio(Measure.GRADLE, Measure.PMD),
          new Ratio(Measure.COMMAND_LINE, Measure.PMD),
          new Ratio(Measure.COLD, Measure.SPOTBUGS),
          new Ratio(Measure.COLD, Measure.ERROR_PRONE),
          new Ratio(Measure.ERROR_PRONE_PLUS, Measure.ERROR_PRONE));

  @Parameters(paramLabel = "LIBRARY", description = "group:artifact:version[+extra dependency...]")
  private List<Library> libraries =
      Stream.of(
              "com.zaxxer:HikariCP:5.1.0",
              "tech.powerjob:powerjob-server-core:5.1.0+org.projectlombok:lombok:1.18.42",
              "org.apache.rocketmq:rocketmq-broker:5.3.1",
              "org.apache.activemq:activemq-broker:6.1.4",
              "org.eclipse.jgit:org.eclipse.jgit:7.1.0.202411261347-r")
          .map(Library::parse)
          .toList();

  @Option(names = "--tools", split = ",", description = "Some of: ${COMPLETION-CANDIDATES}.")
  private Set<Measure> measures = EnumSet.complementOf(EnumSet.of(Measure.GRADLE));

  @Option(
      names = "--gradle",
      split = ",",
      paramLabel = "PROGRAM[,OPTION...]",
      hideParamSyntax = true,
      description = "For the tool gradle (gradle, on the PATH).")
  private List<String> gradle = List.of("gradle");

  @Option(names = "--rounds", description = "Measured rounds (${DEFAULT-VALUE}).")
  private int rounds = 5;

  @Option(names = "--warm-ups", description = "Rounds that are not counted (${DEFAULT-VALUE}).")
  private int warmUps = 1;

  private boolean allRan = true;

  @Override
  boolean run() throws IOException {
    List<Measure> columns = measures.stream().sorted().toList();
    List<Ratio> ratios =
        RATIOS.stream().filter(r -> columns.containsAll(List.of(r.part(), r.whole()))).toList();
    Table seconds = new Table(line("Library", "Lines", columns.stream().map(m -> m.heading)));
    Table shares =
        new Table(
            line(
                "Library",
                "Lines",
                ratios.stream().map(r -> r.part().heading + " / " + r.whole().heading)));
    for (Library library : libraries) {
      Project project = workspace.published(library);
      long lines = project.lines();
      Timings timings;
      try (GradleGate inGradle = new GradleGate(workspace, project, gradle, properties)) {
        timings = measure(project, columns, inGradle);
      }
      seconds.row(line(library.name(), lines, columns.stream().map(timings::median)));
      shares.row(
          line(
              library.name(),
              lines,
              ratios.stream().map(r -> timings.median(r.part()) / timings.median(r.whole()))));
    }
    System.out.printf("Seconds, the median of %d rounds. %s%n%n%s", rounds, conditions(), seconds);
    if (!ratios.isEmpty()) {
      System.out.printf("%nRatios:%n%n%s", shares);
    }
    return allRan;
  }

  /** Takes turns, so that a change in the machine's load falls on every tool alike. */
  private Timings measure(Project project, List<Measure> columns, GradleGate inGradle)
      throws IOException {
    Gate gate = new Gate(workspace, project, properties);
    List<Measure> working = new ArrayList<>(columns);
    Timings timings = new Timings();
    for (int round = 1 - warmUps; round <= rounds; round++) {
      System.err.println(project.name() + (round < 1 ? ": warm-up" : ": round " + round));
      for (Measure measure : List.copyOf(working)) {
        try {
          double seconds = seconds(measure, project, gate, inGradle);
          if (round >= 1) {
            timings.add(measure, seconds);
          }
        } catch (IOException failure) {
          System.err.println(measure.heading + " failed: " + failure.getMessage());
          working.remove(measure);
          allRan = false;
        }
      }
    }
    return timings;
  }

  private double seconds(Measure measure, Project project, Gate gate, GradleGate inGradle)
      throws IOException {
    return switch (measure) {
      case COLD -> gate.cold() - gate.skipped();
      case UNCHANGED -> {
        fillCache(gate);
        yield gate.cached() - gate.skipped();
      }
      case EDITED -> {
        fillCache(gate);
        SmallEdit.apply(project);
        project.compile();
        yield gate.cached() - gate.skipped();
      }
      case GRADLE -> inGradle.coldShare();
      case COMMAND_LINE -> new CommandLineGate(workspace, properties).cold(project);
      case PMD -> new Pmd(workspace).analyse(project).seconds();
      case SPOTBUGS -> new SpotBugs(workspace).analyse(project).seconds();
      case ERROR_PRONE -> ErrorProne.defaults(workspace).analyse(project).seconds();
      case ERROR_PRONE_PLUS -> ErrorProne.withThreadlint(workspace).analyse(project).seconds();
    };
  }

  /** A round's cold run has done it already. */
  private void fillCache(Gate gate) throws IOException {
    if (!measures.contains(Measure.COLD)) {
      gate.cached();
    }
  }

  private static <T> List<T> line(T name, T size, Stream<? extends T> figures) {
    return Stream.<T>concat(Stream.of(name, size), figures).toList();
  }
}
