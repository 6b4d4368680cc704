package dev.threadlint.gradle;

import org.gradle.api.DefaultTask;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;

/** Under {@code failAtEnd}, gives the verdicts that the checks of all projects have put off. */
@UntrackedTask(because = "It only fails or passes")
public abstract class VerdictTask extends DefaultTask {
  /** The build's {@link ThreadlintService}, which may be of another class loader. */
  @Internal
  public abstract Property<Object> getService();

  /** Fails once, though each project has this task. */
  @TaskAction
  public void enforce() {
    new SharedState(getService().get()).giveVerdicts();
  }
}
