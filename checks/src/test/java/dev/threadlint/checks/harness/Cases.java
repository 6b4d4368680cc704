package dev.threadlint.checks.harness;

import com.google.common.util.concurrent.Futures;
import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.finding.Finding;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** A project of labelled cases in {@code test-inputs}. It is analysed once for all tests. */
public final class Cases {
  public static final Cases JAVA_17 = new Cases("cases");
  public static final Cases JAVA_21 = new Cases("cases-java21");

  private final List<Source> sources;
  private final Supplier<List<Finding>> findings;
  private final Supplier<List<Finding>> thoroughFindings;

  private Cases(String project) {
    this.sources = Source.below(Path.of("../test-inputs", project, "src/main/java"));
    this.findings = once(() -> Project.of(sources).findingsAndNotes());
    this.thoroughFindings =
        once(() -> Project.of(sources).option(Option.THOROUGH).findingsAndNotes());
  }

  /** Keeps a failure too, which each case would otherwise wait for again. */
  private static Supplier<List<Finding>> once(Callable<List<Finding>> run) {
    FutureTask<List<Finding>> result = new FutureTask<>(run);
    return () -> {
      result.run();
      return Futures.getUnchecked(result);
    };
  }

  public List<Source> sources() {
    return sources;
  }

  /** What all rules report, on which both readers agree. */
  public List<Finding> findings() {
    return findings.get();
  }

  /** As {@link #findings}, with the option {@code thorough}. */
  public List<Finding> thoroughFindings() {
    return thoroughFindings.get();
  }
}
