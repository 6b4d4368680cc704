package dev.threadlint.benchmarks.tool;

import java.nio.file.Path;
import net.sourceforge.pmd.PMDConfiguration;
import net.sourceforge.pmd.PmdAnalysis;

/** The main class of PMD's process, which spares it the other languages of its distribution. */
public final class PmdLauncher {
  private PmdLauncher() {}

  /** Takes the source folder and its class path. */
  public static void main(String[] args) {
    PMDConfiguration settings = new PMDConfiguration();
    settings.setThreads(Runtime.getRuntime().availableProcessors());
    settings.setIgnoreIncrementalAnalysis(true);
    settings.setReportFormat("text");
    settings.addRuleSet("category/java/multithreading.xml");
    settings.addInputPath(Path.of(args[0]));
    settings.prependAuxClasspath(args[1]);
    int errors;
    try (PmdAnalysis analysis = PmdAnalysis.create(settings)) {
      analysis.performAnalysis();
      errors = analysis.getReporter().numErrors();
    }
    System.exit(errors == 0 ? 0 : 1);
  }
}
