package dev.threadlint.benchmarks.command;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.math.Quantiles;
import java.util.List;

/** The seconds of each round on one project. */
final class Timings {
  /** What is timed. */
  enum Measure {
    COLD("Cold"),
    UNCHANGED("Nothing changed"),
    EDITED("One file edited"),
    GRADLE("Cold in Gradle"),
    COMMAND_LINE("Command line"),
    PMD("PMD"),
    SPOTBUGS("SpotBugs"),
    ERROR_PRONE("Error Prone"),
    ERROR_PRONE_PLUS("Error Prone with our checks");

    final String heading;

    Measure(String heading) {
      this.heading = heading;
    }
  }

  private final ListMultimap<Measure, Double> seconds = ArrayListMultimap.create();

  void add(Measure measure, double time) {
    seconds.put(measure, time);
  }

  /** Not a number if nothing was measured. */
  double median(Measure measure) {
    List<Double> rounds = seconds.get(measure);
    return rounds.isEmpty() ? Double.NaN : Quantiles.median().compute(rounds);
  }
}
