package dev.threadlint.gradle;

import dev.threadlint.gate.goal.UserSettings;
import dev.threadlint.gate.recording.RecordedModule;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.ModuleResult;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the judge of a recording needs of a project. Only the project's own tasks may resolve its
 * class path, so one of them analyses it beforehand.
 *
 * @param namesRecording whether the project's settings name a file
 * @param result null if the analysis has failed, for the reason in {@code failure}
 */
record RecordedProject(
    String name,
    boolean namesRecording,
    UserSettings user,
    List<String> roots,
    List<String> classes,
    String encoding,
    @Nullable ModuleResult result,
    String failure) {

  RecordedModule forGate() throws AnalysisException {
    return RecordedModule.unanalysed(
            name,
            roots.stream().map(Path::of).toList(),
            classes.stream().map(Path::of).toList(),
            Charset.forName(encoding),
            user.settings())
        .analysedBy(
            () -> {
              if (result == null) {
                throw new AnalysisException(failure);
              }
              return result;
            });
  }
}
