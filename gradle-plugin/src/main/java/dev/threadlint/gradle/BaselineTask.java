package dev.threadlint.gradle;

import dev.threadlint.gate.goal.BaselineUpdate;
import dev.threadlint.gate.goal.Check;
import dev.threadlint.gate.result.AnalysisException;
import java.io.IOException;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;
import org.gradle.api.tasks.options.Option;

/** Accepts a project's present findings by writing its threadlint-baseline.txt. */
@UntrackedTask(because = "It writes a file that the user owns")
public abstract class BaselineTask extends AnalysingTask {
  /** Only drop what is fixed, and accept nothing new. */
  @Input
  @Option(option = "prune", description = "Only drops what is fixed, and accepts nothing new.")
  public abstract Property<Boolean> getPrune();

  /** Writes the file. */
  @TaskAction
  public void update() {
    GradleModule module = module(getSourceSets().get(), false);
    try {
      new BaselineUpdate(module, build().console())
          .run(
              module.scopes(),
              getPrune().get().toString(),
              getSettings().getFailOn().getOrElse(Check.FAIL_ON));
    } catch (AnalysisException | IOException e) {
      throw stopped(e);
    }
  }
}
