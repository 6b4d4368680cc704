package dev.threadlint.gradle;

import dev.threadlint.gate.baseline.BaselineFile;
import dev.threadlint.gate.changes.Branch;
import dev.threadlint.gate.checkout.Repository;
import dev.threadlint.gate.console.LogText;
import dev.threadlint.gate.files.Fingerprint;
import dev.threadlint.gate.goal.Check;
import dev.threadlint.gate.request.ModelFiles;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Verdict;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.gradle.api.GradleException;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.CacheableTask;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.OutputFile;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.VerificationException;
import org.jspecify.annotations.Nullable;

/** Checks one source set for concurrency faults, prints the findings and gives the verdict. */
@CacheableTask
public abstract class CheckTask extends AnalysingTask {
  /** Gradle makes it. */
  public CheckTask() {
    getOutputs().upToDateWhen(task -> !((CheckTask) task).isAlwaysRun());
    getOutputs()
        .doNotCacheIf(
            "It goes by git's history, or fails only at the end",
            task -> ((CheckTask) task).isAlwaysRun());
  }

  /** What the check came to. The reports are made of it, also when it comes from a cache. */
  @OutputFile
  public abstract RegularFileProperty getOutcomeFile();

  /** The task's path among those of all builds of a composite. */
  @Internal
  public abstract Property<String> getTreePath();

  /** The baseline, which need not exist. */
  @InputFiles
  @PathSensitive(PathSensitivity.NONE)
  public File getBaseline() {
    return new File(getFacts().get().folder, BaselineFile.NAME);
  }

  /** The checksums of the model files, or why they are not found. */
  @Input
  public List<String> getModelChecksums() throws IOException {
    List<String> checksums = new ArrayList<>();
    try {
      Path project = getFacts().get().folder.toPath();
      for (String file : ModelFiles.find(userSettings().models(), project)) {
        checksums.add(Long.toHexString(Fingerprint.of(Fingerprint.read(new File(file)))));
      }
    } catch (AnalysisException forTheCheckToReport) {
      checksums.add(String.valueOf(forTheCheckToReport.getMessage()));
    }
    return checksums;
  }

  /** The names and the paths from the repository's root that the outcome holds. */
  @Input
  public List<String> getPlaces() {
    ProjectFacts facts = getFacts().get();
    Repository repository = facts.repository();
    List<String> places = new ArrayList<>(List.of(facts.part(sources()).sortKey()));
    for (File root : sources().roots) {
      places.add(repository.pathOf(root.toPath()));
    }
    return places;
  }

  /** Whether the outcome rests on more than the inputs, or may be a failure that was put off. */
  @Input
  public boolean isAlwaysRun() {
    return !getSettings().getSince().get().isBlank()
        || getSettings().getFailAtEnd().get()
        || pullRequestEditsBaseline();
  }

  /** Runs the check. */
  @TaskAction
  public void check() throws IOException {
    ThreadlintExtension settings = getSettings();
    PlannedCheck plan = plan();
    Check.Result result =
        new Check(build(), module(List.of(sources()), false), plan.part())
            .run(
                settings.getFailOn().getOrElse(Check.FAIL_ON),
                settings.getShowNotes().get().toString(),
                settings.getSince().get());
    Outcome outcome = result.outcome();
    plan.store(outcome);
    shared().finished(plan);
    if (plan.failAtEnd()) {
      outcome.problem().map(LogText::inert).ifPresent(getLogger()::error);
    } else {
      enforce(List.of(outcome), result.cause());
    }
  }

  /** Throws the kind of exception that tells "found faults" from "could not analyse". */
  static void enforce(List<Outcome> outcomes, @Nullable Throwable cause) {
    String reasons = LogText.inert(Verdict.reasons(outcomes));
    switch (Verdict.on(outcomes)) {
      case INCOMPLETE -> throw new GradleException(reasons, cause);
      case FOUND_FAULTS -> throw new VerificationException(reasons);
      case PASSED -> {}
    }
  }

  final PlannedCheck plan() {
    ProjectFacts facts = getFacts().get();
    return new PlannedCheck(
        getTreePath().get(),
        facts.part(sources()),
        facts.buildFolder.getPath(),
        getOutcomeFile().get().getAsFile().getPath(),
        getSettings().getFailAtEnd().get());
  }

  private SourceSetInputs sources() {
    return getSourceSets().get().get(0);
  }

  /** The check then lists what the branch adds to it. */
  private boolean pullRequestEditsBaseline() {
    GradleBuild build = build();
    String target = Branch.targetIn(build.environment()).orElse(null);
    try {
      return target != null
          && getBaseline().exists()
          && build.branchSince(target).changed(build.repository().pathOf(getBaseline().toPath()));
    } catch (AnalysisException withoutHistory) {
      return false;
    }
  }
}
