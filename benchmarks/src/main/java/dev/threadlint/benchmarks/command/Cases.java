package dev.threadlint.benchmarks.command;

import static java.util.stream.Collectors.groupingBy;

import dev.threadlint.benchmarks.project.Project;
import dev.threadlint.benchmarks.tool.Alert;
import dev.threadlint.benchmarks.tool.ErrorProne;
import dev.threadlint.benchmarks.tool.Peer;
import dev.threadlint.benchmarks.tool.Pmd;
import dev.threadlint.benchmarks.tool.SpotBugs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import picocli.CommandLine.Command;

/** Counts the files of threadlint's cases in which a peer's concurrency rules report anything. */
@Command(name = "cases", description = "Counts the faulty and safe cases that each peer flags.")
public final class Cases extends Benchmark {
  private final Set<String> faulty = new HashSet<>();
  private final Set<String> safe = new HashSet<>();

  @Override
  boolean run() throws IOException {
    Project project = workspace.copied("test-inputs/cases");
    for (Path source : project.sources()) {
      String file = project.folder().resolve(Project.SOURCES).relativize(source).toString();
      (Files.readString(source).contains("// expect") ? faulty : safe).add(file);
    }
    String faultyHeading = "Faulty files flagged, of " + faulty.size();
    String safeHeading = "Safe files flagged, of " + safe.size();
    Table tools = new Table("Tool", faultyHeading, safeHeading);
    Table rules = new Table("Rule", faultyHeading, safeHeading);
    List<Alert> together = new ArrayList<>();
    for (Map.Entry<String, Peer> peer :
        List.<Map.Entry<String, Peer>>of(
            Map.entry("Error Prone", ErrorProne.concurrencyChecks(workspace)),
            Map.entry("SpotBugs", new SpotBugs(workspace)),
            Map.entry("PMD", new Pmd(workspace)))) {
      List<Alert> alerts = peer.getValue().analyse(project).alerts();
      together.addAll(alerts);
      count(tools, peer.getKey(), alerts);
      new TreeMap<>(alerts.stream().collect(groupingBy(Alert::rule)))
          .forEach((rule, ofRule) -> count(rules, peer.getKey() + ": " + rule, ofRule));
    }
    count(tools, "Any of them", together);
    System.out.printf("%s%n%s", tools, rules);
    return true;
  }

  private void count(Table table, String name, List<Alert> alerts) {
    List<String> files = alerts.stream().map(Alert::file).distinct().toList();
    table.add(
        name,
        files.stream().filter(faulty::contains).count(),
        files.stream().filter(safe::contains).count());
  }
}
