package dev.threadlint.gradle;

import dev.threadlint.gate.console.LogText;
import dev.threadlint.gate.pages.Explanation;
import dev.threadlint.gate.result.AnalysisException;
import org.gradle.api.DefaultTask;
import org.gradle.api.InvalidUserDataException;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;
import org.gradle.api.tasks.options.Option;

/** Prints a rule's page, or lists the rules. */
@UntrackedTask(because = "It only prints")
public abstract class ExplainTask extends DefaultTask {
  /** The rule's name. Without it, all rules are listed. */
  @Input
  @Option(option = "rule", description = "The rule's name. Without it, all rules are listed.")
  public abstract Property<String> getRule();

  /** The build's {@link ThreadlintService}, which may be of another class loader. */
  @Internal
  public abstract Property<Object> getService();

  /** Prints once, though each project has this task. */
  @TaskAction
  public void explain() {
    String rule = getRule().get();
    try {
      if (new SharedState(getService().get()).isFirst("explain " + rule)) {
        getLogger()
            .quiet(
                rule.isBlank()
                    ? Explanation.ofAllRules(GradleBuild.COMMANDS)
                    : Explanation.of(rule));
      }
    } catch (AnalysisException e) {
      throw new InvalidUserDataException(LogText.inert(String.valueOf(e.getMessage())));
    }
  }
}
