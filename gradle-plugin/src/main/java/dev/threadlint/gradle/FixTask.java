package dev.threadlint.gradle;

import dev.threadlint.gate.goal.Mending;
import dev.threadlint.gate.result.AnalysisException;
import java.io.IOException;
import java.util.List;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;
import org.gradle.api.tasks.options.Option;

/** Applies the fixes that are surely right. */
@UntrackedTask(because = "It edits the user's sources")
public abstract class FixTask extends AnalysingTask {
  /** Print the changes as a unified diff, and write nothing. Gradle has taken {@code --dry-run}. */
  @Input
  @Option(option = "diff", description = "Prints the changes as a diff, and writes nothing.")
  public abstract Property<Boolean> getDryRun();

  /** Mends each source set. */
  @TaskAction
  public void fix() {
    GradleBuild build = build();
    try {
      for (SourceSetInputs set : getSourceSets().get()) {
        new Mending(module(List.of(set), true), build.repository(), build.console())
            .run(List.of(set.scope()), getDryRun().get().toString());
      }
    } catch (AnalysisException | IOException e) {
      throw stopped(e);
    }
  }
}
