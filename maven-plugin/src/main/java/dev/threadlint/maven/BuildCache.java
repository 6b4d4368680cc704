package dev.threadlint.maven;

import dev.threadlint.gate.baseline.BaselineFile;
import dev.threadlint.gate.verdict.JudgedFinding;
import dev.threadlint.gate.verdict.LedgerEntry;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Standing;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.maven.execution.ExecutionEvent;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.SessionData;

/**
 * Keeps Maven's build cache extension from storing a module. It restores a stored one without
 * running the gate, by a key that has the sources and the plugins' configuration, but neither
 * properties, nor the baseline, nor the date.
 */
final class BuildCache implements Consumer<ExecutionEvent> {
  /** The extension reads this anew for each module. Before 1.3 it has no switch per module. */
  private static final String SKIP_SAVE = "maven.build.cache.skipSave";

  private static final String BARS = "dev.threadlint.uncached";

  /** These cannot make the analysis find less. */
  private static final Set<String> HARMLESS =
      Set.of(
          "threadlint.failOn",
          "threadlint.showNotes",
          "threadlint.since",
          "threadlint.failAtEnd",
          "threadlint.skip",
          "threadlint.tests",
          "threadlint.version",
          "threadlint.workerJvmArgs");

  private final Properties switches;
  private final Set<String> bars;

  @SuppressWarnings("unchecked") // Only this constructor stores anything under the key.
  BuildCache(MavenSession session) {
    switches = session.getUserProperties();
    SessionData data = session.getRepositorySession().getData();
    // A user's own "true" is a bar that is never lifted.
    boolean byUser =
        Boolean.parseBoolean(
            switches.getProperty(SKIP_SAVE, session.getSystemProperties().getProperty(SKIP_SAVE)));
    data.set(BARS, null, new HashSet<>(byUser ? Set.of("user") : Set.of()));
    bars = (Set<String>) data.get(BARS);
    BuildEvents.subscribe(session, "build cache", this);
  }

  /** Whether every build with the same key would pass this check too. */
  static boolean holdsForKey(Outcome outcome, MavenSession session, MavenProject module) {
    boolean holds = outcome.failure() == null;
    // With no sources, a notice says that some were passed over, as under maven.test.skip.
    holds &= outcome.sources() > 0 || outcome.notices().isEmpty();
    for (JudgedFinding finding : outcome.findings()) {
      holds &= finding.standing() == Standing.BASELINED && baselineIsInKey(module);
    }
    for (LedgerEntry suppression : outcome.suppressions()) {
      holds &= suppression.until() == null;
    }
    for (Properties source :
        List.of(
            session.getUserProperties(), session.getSystemProperties(), module.getProperties())) {
      for (String name : source.stringPropertyNames()) {
        holds &= !name.startsWith("threadlint.") || HARMLESS.contains(name);
      }
    }
    return holds;
  }

  private static boolean baselineIsInKey(MavenProject module) {
    Properties properties = module.getProperties();
    for (String name : properties.stringPropertyNames()) {
      if (name.startsWith("maven.build.cache.input.")
          && !name.endsWith(".glob")
          && BaselineFile.NAME.equals(properties.getProperty(name))) {
        return true;
      }
    }
    return false;
  }

  /** Bars storing until the module is built, or the bar of this name is lifted. */
  void bar(MavenProject module, String name) {
    synchronized (bars) {
      bars.add(module.getId() + " " + name);
      switches.setProperty(SKIP_SAVE, "true");
    }
  }

  /** Lifts a module's bar of this name; all of them for an empty name. */
  void lift(MavenProject module, String name) {
    synchronized (bars) {
      for (String bar : List.copyOf(bars)) {
        if (bar.startsWith(module.getId() + " " + name)) {
          bars.remove(bar);
        }
      }
      if (bars.isEmpty()) {
        switches.remove(SKIP_SAVE);
      }
    }
  }

  @Override
  public void accept(ExecutionEvent event) {
    if (event.getType() == ExecutionEvent.Type.ProjectSucceeded
        || event.getType() == ExecutionEvent.Type.ProjectFailed) {
      lift(event.getProject(), "");
    }
  }
}
