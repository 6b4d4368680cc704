package dev.threadlint.benchmarks.command;

import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Option;

/** A benchmark whose figures depend on the machine and on the gate's settings. */
abstract class TimedBenchmark extends Benchmark {
  @Option(names = "-D", description = "A property for the gate, such as threadlint.preset=strict.")
  Map<String, String> properties = new LinkedHashMap<>();

  /** What the figures were measured on. */
  final String conditions() {
    return "JDK %s, %s %s, %d processors%s."
        .formatted(
            Runtime.version(),
            System.getProperty("os.name"),
            System.getProperty("os.arch"),
            Runtime.getRuntime().availableProcessors(),
            properties.isEmpty() ? "" : ", " + properties);
  }
}
