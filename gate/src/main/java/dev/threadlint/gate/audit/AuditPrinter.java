package dev.threadlint.gate.audit;

import static dev.threadlint.gate.verdict.Tally.count;

import dev.threadlint.gate.console.Console;
import dev.threadlint.gate.console.LogText;
import dev.threadlint.gate.result.Listing;
import dev.threadlint.gate.verdict.Chain;
import dev.threadlint.gate.verdict.FailOn;
import dev.threadlint.gate.verdict.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Tells in one screen which jars to upgrade or replace. The reports have every finding.
 *
 * @param showNotes whether jars that have only notes are listed too
 */
public record AuditPrinter(Console console, FailOn failOn, boolean showNotes) {
  /**
   * Prints what the project reaches, with one chain for each jar, and then a line for each other.
   *
   * @param ownCode whether there were classes to search from
   */
  public void print(List<AuditedJar> jars, boolean ownCode) {
    Consumer<String> reached = failOn == FailOn.NEVER ? console::warn : console::error;
    String heading =
        ownCode
            ? "Reached from the project's code"
            : "Found, with no classes to say what is reached";
    section(jars, Severity.ERROR, heading, reached);
    section(
        jars,
        Severity.WARNING,
        "Not shown to be reached",
        failOn == FailOn.NEVER || failOn == FailOn.ERROR ? console::info : console::warn);
    if (showNotes) {
      section(jars, Severity.NOTE, "Only suspected", console::info);
    }
  }

  private void section(
      List<AuditedJar> jars, Severity severity, String heading, Consumer<String> log) {
    boolean first = true;
    for (AuditedJar jar : jars) {
      List<AuditedJar.Region> regions = jar.regions(severity);
      // A jar that is reached has its warnings counted there.
      if (regions.isEmpty()
          || (severity == Severity.WARNING && !jar.regions(Severity.ERROR).isEmpty())) {
        continue;
      }
      if (first) {
        log.accept(heading + ":");
        first = false;
      }
      for (String line : linesOf(jar, severity, regions)) {
        log.accept(LogText.inert(line));
      }
    }
  }

  private static List<String> linesOf(
      AuditedJar jar, Severity severity, List<AuditedJar.Region> regions) {
    List<String> lines = new ArrayList<>();
    String name =
        "  " + jar.coordinates() + (jar.origin().isEmpty() ? "" : " (" + jar.origin() + ")");
    AuditedJar.Region worst = regions.get(0);
    if (severity == Severity.NOTE) {
      lines.add(name);
      regions.forEach(each -> lines.add("    " + each.fault() + ". " + each.finding().doubt()));
      return lines;
    }

    name += ": " + count(regions.size(), "finding");
    List<Chain> chains = worst.finding().chains();
    if (severity == Severity.WARNING) {
      return worst.hasRoute()
          ? List.of(
              name,
              "    " + worst.fault() + ". " + worst.remark(),
              "      " + chains.get(0).inOneLine())
          : List.of(name + ", as in " + worst.method());
    }

    int unreached = jar.regions(Severity.WARNING).size();
    lines.add(name + (unreached == 0 ? "" : ", and " + unreached + " not shown to be reached"));
    lines.add("    " + worst.fault());
    if (worst.hasRoute()) {
      lines.add("      reached " + chains.get(0).inOneLine());
    }
    lines.add("      blocks " + chains.get(chains.size() - 1).inOneLine());
    List<String> others =
        new ArrayList<>(regions.stream().map(AuditedJar.Region::method).distinct().toList());
    others.remove(worst.method());
    if (!others.isEmpty()) {
      lines.add("    Also in " + Listing.someOf(others));
    }
    return lines;
  }

  /** What was read and what it came to, as the closing line and the reports say it. */
  public static String summary(List<AuditedJar> jars, String project) {
    int classes = 0;
    List<String> reached = new ArrayList<>();
    for (AuditedJar jar : jars) {
      classes += jar.classes();
      if (!jar.regions(Severity.ERROR).isEmpty()) {
        reached.add(jar.coordinates());
      }
    }
    return ("threadlint audited " + count(jars.size(), "jar") + " of " + project)
        + (" ("
            + count(classes, "class file")
            + ") for monitors that pin a carrier on JDK 21 to 23.")
        + (reached.isEmpty() ? "" : " Upgrade or replace " + String.join(", ", reached) + ".");
  }
}
