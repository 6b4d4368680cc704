package dev.threadlint.checks.rules.maps;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.threads.Functions;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Which threads write a map. */
public final class Writers {
  /** How many methods may lie between a task and its write. */
  private static final int MAX_DEPTH = 3;

  private static final List<String> WRITES =
      List.of("put", "remove", "compute", "merge", "replace", "clear");

  private final Program program;
  private final Set<String> tasks = new HashSet<>();

  private Writers(Program program) {
    this.program = program;
  }

  /** Whether, after set-up, a private map is written by one periodic task and by nothing else. */
  public static boolean isOnePeriodicTask(Program program, Value map) {
    FieldInfo declared = map instanceof Value.Field field ? program.field(field) : null;
    if (declared == null || !declared.isPrivate()) {
      return false;
    }
    Writers writers = new Writers(program);
    for (Use use : Use.ofField(program, (Value.Field) map)) {
      Call call = use.callOnIt();
      if (call == null
          ? !isUnusedGetter(program, use.step())
          : (WRITES.stream().anyMatch(call.name()::startsWith)
              && !writers.addTasksOf(call.body(), 0))) {
        return false;
      }
    }
    return writers.tasks.size() == 1;
  }

  private static boolean isUnusedGetter(Program program, Step step) {
    return step.kind() == Step.Kind.RETURN
        && !step.body().isLambda()
        && Callees.of(program).callersOf(step.body().method()).isEmpty();
  }

  /** Whether a body is a constructor, or a callback for the start or end of the application. */
  public static boolean isSetUp(Program program, Body body) {
    return !body.isLambda()
        && (body.method().isInitialiser()
            || !program.library().labels(body.method(), Role.LIFECYCLE).isEmpty());
  }

  /** Notes the periodic tasks that run a body; false if anything else may run it too. */
  private boolean addTasksOf(Body body, int depth) {
    if (isSetUp(program, body)) {
      return true;
    }
    List<Call> submitters = Functions.of(program).submittersOf(body);
    if (!submitters.isEmpty()) {
      submitters.forEach(call -> tasks.add(threadOf(call)));
      return submitters.stream().allMatch(this::schedulesOnce);
    }
    List<Call> callers =
        body.isLambda()
            ? Stream.ofNullable(Callbacks.of(program).runnerOf(body)).toList()
            : Callees.of(program).callersOf(body.method());
    return depth < MAX_DEPTH
        && !callers.isEmpty()
        && callers.stream().allMatch(call -> addTasksOf(call.body(), depth + 1));
  }

  /** The tasks of a scheduler that has one thread count as one. */
  private String threadOf(Call submitter) {
    Values values = Values.of(program);
    return submitter.receiver() instanceof Value.Field scheduler
            && values.alwaysFrom(
                scheduler,
                made ->
                    made.name().startsWith("newSingleThread")
                        || Objects.equals(values.number(made.argument(0)), 1L))
        ? values.key(scheduler)
        : submitter.body().method().ref() + ":" + submitter.index();
  }

  private boolean schedulesOnce(Call submitter) {
    return program.is(submitter, Role.PERIODIC_TASK)
        && isSetUp(program, submitter.body())
        && !NormalPaths.repeats(submitter);
  }
}
