package dev.threadlint.gradle;

import dev.threadlint.gate.files.Json;
import dev.threadlint.gate.recording.RecordingCheck;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.gradle.api.Project;
import org.gradle.api.Task;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.plugins.JavaBasePlugin;
import org.gradle.api.provider.Provider;
import org.gradle.api.publish.ivy.tasks.PublishToIvyRepository;
import org.gradle.api.publish.maven.tasks.AbstractPublishToMaven;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.TaskContainer;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.util.GradleVersion;

/** Registers the tasks of one project. None is made until a build needs it. */
final class ProjectTasks {
  private static final String CHECK = JavaBasePlugin.CHECK_TASK_NAME;
  private static final String RECORDED = "threadlintRecordedProject";
  private static final String VERDICT = "threadlintVerdict";

  private final Project project;
  private final TaskContainer tasks;
  private final ThreadlintExtension settings;
  private final CommandProperties properties;
  private final Provider<ThreadlintService> service;

  /** The name of each source set's check. */
  private final Map<SourceSet, String> checks = new LinkedHashMap<>();

  ProjectTasks(Project project, ThreadlintExtension settings, Provider<ThreadlintService> service) {
    this.project = project;
    this.tasks = project.getTasks();
    this.settings = settings;
    this.properties = new CommandProperties(project.getProviders());
    this.service = service;
  }

  void addExplain() {
    tasks.register(
        "threadlintExplain",
        ExplainTask.class,
        task -> {
          task.setGroup("help");
          task.setDescription("Prints the page of a threadlint rule, or lists the rules.");
          task.getRule().convention(properties.text("rule").orElse(""));
          task.getService().set(service);
          task.usesService(service);
        });
  }

  void addRecording() {
    String description = "Judges the pinning in a flight recording.";
    add("threadlintRecording", RecordingTask.class, description, List::of)
        .configure(
            task -> {
              ThreadlintExtension own = task.getSettings();
              task.getRecording().convention(own.getRecording().map(Object::toString));
              task.getMaxPinned()
                  .convention(
                      own.getMaxPinned().map(Object::toString).orElse(RecordingCheck.MAX_PINNED));
              properties.text("maxPinned").ifPresent(task.getMaxPinned()::convention);
              task.dependsOn(inAllProjects(RECORDED::equals));
            });
  }

  void addForJava() {
    addVerdict();
    TaskProvider<FixTask> fix =
        add(
            "threadlintFix",
            FixTask.class,
            "Applies threadlint's fixes that are surely right.",
            this::gated);
    fix.configure(task -> task.getDryRun().convention(properties.isOn("dryRun").orElse(false)));
    TaskProvider<BaselineTask> baseline =
        add(
            "threadlintBaseline",
            BaselineTask.class,
            "Accepts threadlint's present findings.",
            this::gated);
    baseline.configure(
        task -> {
          task.getPrune().convention(properties.isOn("prune").orElse(false));
          task.mustRunAfter(fix);
        });
    project
        .getExtensions()
        .getByType(SourceSetContainer.class)
        .all(
            set -> {
              addCheck(set).configure(task -> task.mustRunAfter(fix, baseline));
              if (SourceSet.isMain(set)) {
                addForMain(set);
              }
            });
    tasks.named(CHECK, check -> check.dependsOn(project.provider(this::boundChecks)));
    tasks.withType(AbstractPublishToMaven.class).configureEach(this::guardPublishing);
    tasks.withType(PublishToIvyRepository.class).configureEach(this::guardPublishing);
  }

  private void addVerdict() {
    tasks.register(
        VERDICT,
        VerdictTask.class,
        task -> {
          task.setDescription("Gives threadlint's verdict under failAtEnd.");
          task.getService().set(service);
          task.usesService(service);
          task.mustRunAfter(
              inAllProjects(name -> name.startsWith("threadlint") && !name.equals(VERDICT)));
        });
  }

  private void addForMain(SourceSet main) {
    String audits = "Reports where the runtime dependencies block under a monitor.";
    add("threadlintAudit", AuditTask.class, audits, () -> List.of(main))
        .configure(
            task -> {
              Configuration runtime =
                  project
                      .getConfigurations()
                      .getByName(main.getRuntimeClasspathConfigurationName());
              task.getRuntimeClassPath().from(project.provider(main::getRuntimeClasspath));
              task.getJars().set(project.provider(() -> new RuntimeJars(runtime)));
            });
    String describes = "Analyses the project for threadlintRecording.";
    add(RECORDED, RecordedProjectTask.class, describes, () -> List.of(main))
        .configure(
            task -> {
              task.setGroup(null);
              // They share the gate's cache.
              task.mustRunAfter(checks.get(main));
            });
  }

  /** By name, as the tasks of other projects may be of another class loader. */
  private Provider<List<Task>> inAllProjects(Predicate<String> wanted) {
    return project.provider(
        () -> {
          List<Task> found = new ArrayList<>();
          for (Project each : project.getRootProject().getAllprojects()) {
            TaskContainer own = each.getTasks();
            own.getNames().stream().filter(wanted).forEach(name -> found.add(own.getByName(name)));
          }
          return found;
        });
  }

  private TaskProvider<CheckTask> addCheck(SourceSet set) {
    String usual = set.getTaskName("threadlint", null);
    // A source set may be called "audit".
    String name = tasks.getNames().contains(usual) ? usual + "Sources" : usual;
    checks.put(set, name);
    String description = "Checks the source set '" + set.getName() + "' for concurrency faults.";
    TaskProvider<CheckTask> check = add(name, CheckTask.class, description, () -> List.of(set));
    check.configure(
        task -> {
          String file = "threadlint/outcomes/" + set.getName() + ".json";
          task.getOutcomeFile().set(project.getLayout().getBuildDirectory().file(file));
          task.getTreePath().set(treePath(task));
          task.finalizedBy(
              task.getSettings().getFailAtEnd().map(atEnd -> atEnd ? List.of(VERDICT) : List.of()));
          task.getExtensions()
              .getExtraProperties()
              .set(
                  ThreadlintService.PLANNED,
                  project.provider(() -> task.skips() ? null : Json.write(task.plan())));
        });
    return check;
  }

  private <T extends AnalysingTask> TaskProvider<T> add(
      String name, Class<T> type, String description, Supplier<List<SourceSet>> sets) {
    return tasks.register(
        name,
        type,
        task -> {
          task.setGroup(JavaBasePlugin.VERIFICATION_GROUP);
          task.setDescription(description);
          task.getSettings().follow(settings);
          task.getSettings().obey(properties);
          task.getRuleList().set(properties.text("rules").orElse(""));
          task.getSourceSets().set(project.provider(() -> inputsOf(sets.get())));
          task.getSourceSets().finalizeValueOnRead();
          task.getFacts().set(project.provider(() -> new ProjectFacts(project)));
          task.getService().set(service);
          task.usesService(service);
          task.onlyIf(self -> !((AnalysingTask) self).skips());
        });
  }

  private List<SourceSetInputs> inputsOf(List<SourceSet> sets) {
    return sets.stream().map(set -> new SourceSetInputs(project, set)).toList();
  }

  /** The checks that the settings make {@code check} depend on. */
  private List<String> boundChecks() {
    boolean all = properties.isOn("tests").orElseGet(settings.getTests()::get);
    List<String> bound = new ArrayList<>();
    checks.forEach(
        (set, check) -> {
          if (all || SourceSet.isMain(set)) {
            bound.add(check);
          }
        });
    if (bound.isEmpty() && project.file("src").exists()) {
      project
          .getLogger()
          .warn("threadlint checks nothing in {}, which has no source set 'main'", project);
    }
    return bound;
  }

  /** The source sets whose checks {@code check} depends on, also by the user's own word. */
  private List<SourceSet> gated() {
    Task check = tasks.getByName(CHECK);
    Set<? extends Task> bound = check.getTaskDependencies().getDependencies(check);
    List<SourceSet> sets = new ArrayList<>(checks.keySet());
    sets.removeIf(set -> !bound.contains(tasks.getByName(checks.getOrDefault(set, ""))));
    return sets;
  }

  /** Under {@code failAtEnd}, a failed check does not stop the build. */
  private void guardPublishing(Task publishing) {
    Provider<?> shared = service;
    publishing.usesService(service);
    publishing.mustRunAfter(tasks.withType(CheckTask.class));
    publishing.onlyIf(self -> !new SharedState(shared.get()).failsAtEnd());
  }

  private String treePath(Task task) {
    if (project.getGradle().getParent() == null) {
      return task.getPath();
    }
    return GradleVersion.current().compareTo(GradleVersion.version("8.3")) >= 0
        ? project.getBuildTreePath() + ":" + task.getName()
        : ":" + project.getRootDir().getName() + task.getPath();
  }
}
