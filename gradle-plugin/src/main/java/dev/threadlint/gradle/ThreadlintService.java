package dev.threadlint.gradle;

import dev.threadlint.annotations.SuppressThreadlint;
import dev.threadlint.gate.console.Console;
import dev.threadlint.gate.files.Json;
import dev.threadlint.gate.goal.BuildReports;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.worker.Workers;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.gradle.api.Project;
import org.gradle.api.Task;
import org.gradle.api.execution.TaskExecutionGraph;
import org.gradle.api.invocation.Gradle;
import org.gradle.api.logging.Logging;
import org.gradle.api.plugins.ExtraPropertiesExtension;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.provider.Provider;
import org.gradle.api.services.BuildService;
import org.gradle.api.services.BuildServiceParameters;
import org.gradle.build.event.BuildEventsListenerRegistry;
import org.gradle.tooling.events.FinishEvent;
import org.gradle.tooling.events.OperationCompletionListener;
import org.gradle.tooling.events.task.TaskFinishEvent;
import org.gradle.tooling.events.task.TaskSkippedResult;
import org.gradle.tooling.events.task.TaskSuccessResult;

/**
 * What the tasks of one build share: the workers, and the outcomes for the reports. It also hears
 * of the checks that are up to date or come from the build cache. Tasks reach it by {@link
 * SharedState}.
 */
@SuppressThreadlint(
    value = "BlockingInSynchronized",
    reason = "The checks of one project write the same report files, and must take turns.")
public abstract class ThreadlintService
    implements BuildService<ThreadlintService.Plan>,
        OperationCompletionListener,
        Function<String, ConcurrentMap<?, ?>>,
        Consumer<String>,
        BooleanSupplier,
        Runnable,
        AutoCloseable {
  /** The extra property of a check, which gives its {@link PlannedCheck} as JSON. */
  static final String PLANNED = "threadlintPlannedCheck";

  private final ConcurrentMap<String, ConcurrentMap<?, ?>> maps = new ConcurrentHashMap<>();
  private final SharedState shared = new SharedState(this);
  private final BuildOutcomes outcomes;
  private int verdictsGiven;

  /** What is known of a build before it runs. */
  public interface Plan extends BuildServiceParameters {
    /** The root project's folder. */
    Property<File> getRoot();

    /** Its name. */
    Property<String> getName();

    /** Its build folder. */
    Property<File> getMerged();

    /** Each check that the build is to run, as JSON. */
    ListProperty<String> getChecks();
  }

  /** Gradle makes it when it is first needed. */
  public ThreadlintService() {
    Plan plan = getParameters();
    Console console = new GradleConsole(Logging.getLogger(ThreadlintService.class));
    outcomes =
        new BuildOutcomes(
            new GradleBuild(plan.getRoot().get().toPath(), plan.getName().get(), console, shared),
            plan.getMerged().get().toPath());
    for (String check : plan.getChecks().get()) {
      outcomes.expect(Json.read(check, PlannedCheck.class));
    }
  }

  /** The service of a project's build. The first call has it told of the checks to come. */
  static Provider<ThreadlintService> of(Project project, BuildEventsListenerRegistry events) {
    Gradle gradle = project.getGradle();
    Project root = project.getRootProject();
    return gradle
        .getSharedServices()
        .registerIfAbsent(
            "threadlint",
            ThreadlintService.class,
            service -> {
              Plan plan = service.getParameters();
              plan.getRoot().set(project.getRootDir());
              plan.getName().set(root.getName());
              plan.getMerged().set(project.provider(() -> ProjectFacts.buildFolder(root)));
              gradle
                  .getTaskGraph()
                  .whenReady(
                      graph -> {
                        List<String> checks = checksIn(graph);
                        plan.getChecks().set(checks);
                        if (!checks.isEmpty()) {
                          events.onTaskCompletion(of(project, events));
                        }
                      });
            });
  }

  private static List<String> checksIn(TaskExecutionGraph graph) {
    List<String> checks = new ArrayList<>();
    for (Task task : graph.getAllTasks()) {
      ExtraPropertiesExtension extra = task.getExtensions().getExtraProperties();
      if (extra.has(PLANNED)
          && task.getEnabled()
          && extra.get(PLANNED) instanceof Provider<?> check
          && check.getOrNull() instanceof String json) {
        checks.add(json);
      }
    }
    return checks;
  }

  @Override
  public ConcurrentMap<?, ?> apply(String name) {
    return maps.computeIfAbsent(name, absent -> new ConcurrentHashMap<>());
  }

  @Override
  public synchronized void accept(String json) {
    PlannedCheck check = Json.read(json, PlannedCheck.class);
    outcomes.expect(check);
    finished(check.task());
  }

  @Override
  public synchronized boolean getAsBoolean() {
    return !outcomes.failingAtEnd().isEmpty();
  }

  @Override
  public synchronized void run() {
    List<Outcome> failing = outcomes.failingAtEnd();
    List<Outcome> due = failing.subList(verdictsGiven, failing.size());
    verdictsGiven = failing.size();
    CheckTask.enforce(due, null);
  }

  @Override
  public synchronized void onFinish(FinishEvent event) {
    if (event instanceof TaskFinishEvent task) {
      if (task.getResult() instanceof TaskSuccessResult) {
        finished(task.getDescriptor().getTaskPath());
      } else if (task.getResult() instanceof TaskSkippedResult) {
        outcomes.skipped(task.getDescriptor().getTaskPath());
      }
    }
  }

  private void finished(String task) {
    try {
      if (outcomes.finished(task) && outcomes.areComplete()) {
        // The build may go on for long with its tests.
        Workers.dismissAll(shared.workers());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(BuildReports.UNWRITTEN + ": " + e, e);
    }
  }

  @Override
  public synchronized void close() throws IOException {
    try {
      outcomes.finish();
      for (Closeable work : shared.atEnd().values()) {
        work.close();
      }
    } finally {
      Workers.endAll(shared.workers());
    }
    // The task for this may have been excluded.
    run();
  }
}
