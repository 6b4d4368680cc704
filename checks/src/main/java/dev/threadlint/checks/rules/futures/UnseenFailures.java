package dev.threadlint.checks.rules.futures;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.futures.Stages;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows one future back through its stages and the project's helpers, to an exception that no
 * stage on the way handles.
 *
 * <pre>{@code
 * supplyAsync(load, pool).exceptionally(e -> null).thenAccept(send); // only send's is unseen
 * }</pre>
 */
final class UnseenFailures {
  private final Program program;
  private final Tasks tasks;
  private final TaskFailures failures;
  private final Set<Call> seen = new HashSet<>();

  UnseenFailures(Program program) {
    this.program = program;
    this.tasks = Tasks.of(program);
    this.failures = new TaskFailures(program);
  }

  /** Whether a call gives one of the JDK's or a library's futures. This reads no class. */
  static boolean givesFuture(Program program, Call call) {
    String descriptor = call.target().descriptor();
    return (descriptor.endsWith("Future;")
            || descriptor.endsWith("/CompletionStage;")
            || descriptor.endsWith("/ForkJoinTask;"))
        && !program.isOwn(call.target().returnType());
  }

  /**
   * The exception that a call's future may end with and no stage sees, or null.
   *
   * @param chained whether stages were added to the future, which shows that its result matters
   */
  @Nullable Failure of(Call call, boolean chained) {
    if (!seen.add(call)
        || program.is(call, Role.HANDLES_FAILURE)
        || program.is(call, Role.DONE_FUTURE)
        || call.isNew()) {
      return null;
    }
    boolean stage = Stages.isStage(program, call);
    Failure failure = null;
    if (stage ? !tasks.argumentOf(call).equals(Value.Constant.NULL) : isSubmission(call)) {
      failure = tasks.givenTo(call).isEmpty() ? ofUnknownTask(call) : failures.ofTaskOf(call);
      failure = failure == null ? null : failure.restingOn(failures.isUnwatched(call));
    } else if (!stage && !program.is(call, Role.ALL_OF)) {
      return ofHelper(call, chained);
    }
    for (Value input : Stages.inputsOf(program, call)) {
      // A future that has other uses is not this chain's to answer for.
      Call earlier = Values.callOf(input);
      if (earlier != null && Use.ofResult(earlier).size() == 1 && givesFuture(program, earlier)) {
        failure = Failure.better(failure, of(earlier, true));
      }
    }
    return failure;
  }

  private boolean isSubmission(Call call) {
    return program.is(call, Role.SUBMITS_TASK)
        && (call.name().startsWith("submit") || program.is(call, Role.ASYNC_STAGE))
        && !program.isSubtype(call.target().owner(), "java/util/concurrent/CompletionService");
  }

  /**
   * A task that others supply can throw; one that is a future keeps its exception for its holder.
   */
  private @Nullable Failure ofUnknownTask(Call call) {
    Value task = tasks.argumentOf(call);
    List<Value> origins = Stages.originsOfElement(program, task);
    if (Stream.concat(Values.of(program).origins(task).stream(), origins.stream())
        .anyMatch(origin -> program.isSubtype(origin.type(), Stages.FUTURE))) {
      return null;
    }
    return new Failure(
        "the task that it is given can throw",
        Evidence.shownIf(
            !origins.isEmpty() && origins.stream().allMatch(this::isSuppliedByOthers),
            "the task's code could not be found"));
  }

  private boolean isSuppliedByOthers(Value task) {
    return task instanceof Value.Parameter parameter
        ? !parameter.body().isLambda() && tasks.isEnteredFromOutside(parameter.body())
        : task instanceof Value.Field && Callees.of(program).functionOf(task.type()) != null;
  }

  private @Nullable Failure ofHelper(Call call, boolean chained) {
    List<Body> helpers =
        program.isOwn(call.target().owner()) ? Callees.of(program).of(call) : List.of();
    String name = call.target().display();
    Failure failure = null;
    if (!helpers.isEmpty() && Advice.of(program).leavesThread(call)) {
      for (Body helper : helpers) {
        failure = Failure.better(failure, failures.of(helper, Value.Constant.NULL));
      }
      return failure;
    } else if (helpers.size() != 1) {
      Evidence unread = Evidence.suspected("nothing shows how the future of " + name + " ends");
      return chained ? new Failure(name + " can fail", unread) : null;
    }
    for (Step returned : helpers.get(0).steps(Step.Kind.RETURN)) {
      Call maker = Values.callOf(returned.value());
      if (maker != null && Use.ofResult(maker).size() == 1) {
        failure =
            Failure.better(
                failure, passesTaskOn(call, maker) ? ofTaskVia(call, maker) : of(maker, chained));
      }
    }
    return failure;
  }

  /** As {@code Future<?> inBackground(Runnable task) { return pool.submit(task); }} does. */
  private boolean passesTaskOn(Call helper, Call maker) {
    return !Stages.isStage(program, maker)
        && isSubmission(maker)
        && tasks.argumentOf(maker) instanceof Value.Parameter
        && !tasks.givenTo(helper).isEmpty();
  }

  private @Nullable Failure ofTaskVia(Call helper, Call submission) {
    Failure failure = failures.ofTaskOf(helper);
    return failure == null ? null : failure.restingOn(failures.isUnwatched(submission));
  }
}
