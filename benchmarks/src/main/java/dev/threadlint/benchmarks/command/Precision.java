package dev.threadlint.benchmarks.command;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.threadlint.benchmarks.labels.Label;
import dev.threadlint.benchmarks.labels.Score;
import dev.threadlint.benchmarks.labels.Score.Mark;
import dev.threadlint.benchmarks.labels.Score.Marked;
import dev.threadlint.benchmarks.project.Library;
import dev.threadlint.benchmarks.tool.Gate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Tells how many of the gate's findings on published releases are right. */
@Command(name = "precision", description = "Prints each rule's precision on labelled releases.")
public final class Precision extends Benchmark {
  @Parameters(paramLabel = "TABLE", description = "Instead of all in benchmarks/model-labelled.")
  private List<Path> tables = List.of();

  @Option(names = "--only", paramLabel = "TEXT", description = "Only releases whose name has this.")
  private String only = "";

  @Override
  boolean run() throws IOException {
    // A malformed table should not come to light after minutes of building.
    Map<Path, List<Label>> labels = new LinkedHashMap<>();
    for (Path table : tables.isEmpty() ? allTables() : tables) {
      labels.put(
          table,
          Label.read(table).stream().filter(each -> each.release().name().contains(only)).toList());
    }
    labels.values().removeIf(List::isEmpty);
    if (labels.isEmpty()) {
      throw new IOException("No label is left to measure against");
    }
    for (Map.Entry<Path, List<Label>> table : labels.entrySet()) {
      Score score = score(table.getValue());
      System.out.printf("## %s%n%n%s%n", table.getKey().getFileName(), byRule(score.findings()));
      printFaults(score.faults());
      for (Marked each : score.findings()) {
        if (each.mark() == Mark.UNLABELLED) {
          System.out.printf(
              "- unlabelled %s: %s %s%n",
              each.alert().level(), each.release().name(), each.alert());
        }
      }
      System.out.println();
    }
    return true;
  }

  private List<Path> allTables() throws IOException {
    try (Stream<Path> files =
        Files.list(workspace.checkout().resolve("benchmarks/model-labelled"))) {
      return files.filter(file -> file.toString().endsWith(".tsv")).sorted().toList();
    }
  }

  private Score score(List<Label> labels) throws IOException {
    Score score = new Score();
    for (Map.Entry<Library, List<Label>> release :
        labels.stream()
            .collect(groupingBy(Label::release, LinkedHashMap::new, toList()))
            .entrySet()) {
      Gate gate =
          new Gate(
              workspace,
              workspace.published(release.getKey()),
              Map.of("threadlint.showNotes", "true"));
      gate.cold();
      score.add(release.getKey(), release.getValue(), gate.alerts());
    }
    return score;
  }

  private static Table byRule(List<Marked> findings) {
    Table table =
        new Table(
            "Rule",
            "Right",
            "Wrong",
            "Precision",
            "Bans and textbook forms",
            "Of those harmless",
            "Precision with them",
            "Unlabelled");
    for (String level : List.of("error", "warning")) {
      List<Marked> ofLevel =
          findings.stream().filter(each -> each.alert().level().equals(level)).toList();
      new TreeMap<>(ofLevel.stream().collect(groupingBy(each -> each.alert().rule())))
          .forEach((rule, ofRule) -> addRow(table, rule, ofRule));
      addRow(table, "**All " + level + "s**", ofLevel);
    }
    return table;
  }

  private static void addRow(Table table, String name, List<Marked> findings) {
    List<Marked> judged = findings.stream().filter(each -> !each.apart()).toList();
    List<Marked> apart = findings.stream().filter(Marked::apart).toList();
    table.add(
        name,
        count(judged, Mark.RIGHT),
        count(judged, Mark.WRONG),
        precision(judged),
        count(apart, Mark.RIGHT) + count(apart, Mark.WRONG),
        count(apart, Mark.WRONG),
        precision(findings),
        count(findings, Mark.UNLABELLED));
  }

  private static double precision(List<Marked> findings) {
    long right = count(findings, Mark.RIGHT);
    return (double) right / (right + count(findings, Mark.WRONG));
  }

  private static long count(List<Marked> findings, Mark mark) {
    return findings.stream().filter(each -> each.mark() == mark).count();
  }

  private static void printFaults(List<Score.Fault> faults) {
    List<Score.Fault> moved =
        faults.stream().filter(each -> !each.level().equals(each.label().level())).toList();
    System.out.printf(
        "Of %d labelled faults, %d are reported, %d of them at their labelled level.%n%n",
        faults.size(),
        faults.stream().filter(each -> !each.level().equals("none")).count(),
        faults.size() - moved.size());
    for (Score.Fault fault : moved) {
      Label label = fault.label();
      System.out.printf(
          "- fault, from %s to %s: %s %s:%d: [%s]%n",
          label.level(),
          fault.level(),
          label.release().name(),
          label.file(),
          label.line(),
          label.rule());
    }
  }
}
