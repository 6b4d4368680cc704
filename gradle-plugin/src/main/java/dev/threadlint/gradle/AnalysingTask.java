package dev.threadlint.gradle;

import dev.threadlint.gate.goal.Mending;
import dev.threadlint.gate.goal.UserSettings;
import dev.threadlint.gate.result.AnalysisException;
import java.util.ArrayList;
import java.util.List;
import org.gradle.api.DefaultTask;
import org.gradle.api.GradleException;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.Nested;
import org.gradle.work.DisableCachingByDefault;

/** A task that analyses source sets of its project. */
@DisableCachingByDefault(because = "Each kind of task says for itself")
public abstract class AnalysingTask extends DefaultTask {
  /** The project's settings, with those of the command line. */
  @Nested
  public abstract ThreadlintExtension getSettings();

  /** The levels of the property {@code threadlint.rules}. */
  @Input
  public abstract Property<String> getRuleList();

  /** What the task analyses. */
  @Nested
  public abstract ListProperty<SourceSetInputs> getSourceSets();

  /** The project's name and folders. */
  @Internal
  public abstract Property<ProjectFacts> getFacts();

  /** The build's {@link ThreadlintService}, which may be of another class loader. */
  @Internal
  public abstract Property<Object> getService();

  /** Whether the user has set {@code skip}. */
  final boolean skips() {
    return getSettings().getSkip().get();
  }

  final SharedState shared() {
    return new SharedState(getService().get());
  }

  final GradleBuild build() {
    ProjectFacts facts = getFacts().get();
    return new GradleBuild(
        facts.root.toPath(), facts.rootName, new GradleConsole(getLogger()), shared());
  }

  final UserSettings userSettings() {
    return getSettings().forGate(getRuleList().get());
  }

  final GradleModule module(List<SourceSetInputs> sources, boolean edited) {
    ProjectFacts facts = getFacts().get();
    List<GradleSourceSet> sets = new ArrayList<>();
    for (SourceSetInputs each : sources) {
      sets.add(new GradleSourceSet(facts, each, edited));
    }
    return new GradleModule(userSettings(), facts, sets, shared());
  }

  /** The failure of a task that gives no verdict. */
  final GradleException stopped(Exception cause) {
    return new GradleException(
        Mending.stopped(getFacts().get().name, cause),
        cause instanceof AnalysisException ? cause.getCause() : cause);
  }
}
