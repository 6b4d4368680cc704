package dev.threadlint.gradle;

import dev.threadlint.gate.files.Json;
import dev.threadlint.gate.goal.Check;
import dev.threadlint.gate.recording.RecordedModule;
import dev.threadlint.gate.recording.RecordingCheck;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.verdict.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.Optional;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;
import org.gradle.api.tasks.options.Option;

/**
 * Fails if a flight recording shows that virtual threads pinned their carriers. Each project has
 * this task, and the first to come to a file judges it for the whole build.
 */
@UntrackedTask(because = "It is run to be read")
public abstract class RecordingTask extends AnalysingTask {
  /** The .jfr file, as a path from the project or a parent. */
  @Input
  @Optional
  @Option(option = "file", description = "The .jfr file, as a path from the project or a parent.")
  public abstract Property<String> getRecording();

  /** How many pinned events to allow, beside those that are suppressed. */
  @Input
  @Option(option = "max-pinned", description = "How many pinned events to allow.")
  public abstract Property<String> getMaxPinned();

  /** Judges the file. */
  @TaskAction
  public void judge() throws IOException {
    ProjectFacts facts = getFacts().get();
    Path file = getRecording().isPresent() ? facts.find(getRecording().get().strip()) : null;
    List<RecordedModule> modules = new ArrayList<>();
    boolean namedElsewhere = false;
    Map<String, String> projects = new TreeMap<>(shared().map(RecordedProjectTask.PROJECTS));
    for (String json : projects.values()) {
      RecordedProject project = Json.read(json, RecordedProject.class);
      namedElsewhere |= project.namesRecording();
      try {
        modules.add(project.forGate());
      } catch (AnalysisException e) {
        throw stopped(e);
      }
    }
    if ((file == null && namedElsewhere) || !shared().isFirst("recording " + file)) {
      setDidWork(false);
      return;
    }
    Outcome outcome =
        new RecordingCheck(
                build(),
                facts.merged.toPath(),
                PluginJar.version(),
                facts.rootScript.exists() ? facts.rootScript.toPath() : null,
                modules)
            .run(file, getMaxPinned().get(), getSettings().getFailOn().getOrElse(Check.FAIL_ON));
    CheckTask.enforce(List.of(outcome), null);
  }
}
