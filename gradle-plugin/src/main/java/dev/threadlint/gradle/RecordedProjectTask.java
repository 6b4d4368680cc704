package dev.threadlint.gradle;

import dev.threadlint.gate.files.Json;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.ModuleResult;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;

/** Tells the {@link RecordingTask}s of a build of this project's main sources. */
@UntrackedTask(because = "It only hands on what the gate keeps")
public abstract class RecordedProjectTask extends AnalysingTask {
  /** The name of the shared map that has each {@link RecordedProject} as JSON. */
  static final String PROJECTS = "recorded projects";

  /** A project that cannot be analysed still has its lines and suppressions. */
  @TaskAction
  public void describe() throws AnalysisException {
    SourceSetInputs main = getSourceSets().get().get(0);
    GradleModule module = module(List.of(main), false);
    ModuleResult result = null;
    String failure = "";
    try {
      result = module.analyse(Scope.MAIN, module.settings());
    } catch (AnalysisException e) {
      failure = String.valueOf(e.getMessage());
    }
    RecordedProject project =
        new RecordedProject(
            getFacts().get().name,
            getSettings().getRecording().isPresent(),
            userSettings(),
            module.sourceRoots(Scope.MAIN).stream().map(Path::toString).toList(),
            main.classFolders.getFiles().stream().map(File::getPath).toList(),
            module.encoding(Scope.MAIN).name(),
            result,
            failure);
    shared().<String, String>map(PROJECTS).put(getPath(), Json.write(project));
  }
}
