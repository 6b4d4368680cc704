package dev.threadlint.checks.rules.futures;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.futures.Stages;
import dev.threadlint.checks.analysis.pools.Pools;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.threads.Failures;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Whether the exception that a future may end with is seen by anyone. */
public final class LostFailures {
  private static final int MAX_STAGES = 32;

  private final Program program;

  private LostFailures(Program program) {
    this.program = program;
  }

  public static LostFailures of(Program program) {
    return program.analysis(LostFailures.class, LostFailures::new);
  }

  /** Whether a method gives a future, going by its descriptor. */
  public static boolean givesFuture(MethodRef method) {
    String descriptor = method.descriptor();
    return descriptor.endsWith("Future;")
        || descriptor.endsWith("/CompletionStage;")
        || descriptor.endsWith("/ForkJoinTask;");
  }

  /** Whether a call's future is dropped, and may end with an exception that nothing has seen. */
  public boolean isDropped(Call call) {
    return givesFuture(call.target())
        && Use.ofResult(call).isEmpty()
        && mayFail(call, false, new int[] {MAX_STAGES});
  }

  /**
   * Whether a future may end with an exception that no stage sees.
   *
   * @param chained whether stages were added to the future, which shows that its result matters
   */
  private boolean mayFail(Call call, boolean chained, int[] budget) {
    if (budget[0]-- <= 0
        || program.is(call, Role.HANDLES_FAILURE)
        || program.is(call, Role.DONE_FUTURE)
        || call.isNew()) {
      return false;
    }
    if ((Stages.isStage(program, call) && takesFunction(call)) || isSubmission(call)) {
      boolean known = !Tasks.givenTo(program, call).isEmpty();
      if ((known
              ? Failures.of(program).taskMayFail(call)
              : !holdsOwnFailure(call) && !isOneOfSafeTasks(call))
          && !Pools.watchesTasks(program, call)) {
        return true;
      }
    } else if (!Stages.isStage(program, call) && !program.is(call, Role.ALL_OF)) {
      return helperMayFail(call, chained, budget);
    }
    for (Value input : Stages.inputsOf(program, call)) {
      // A future that has other uses is not this chain's to answer for.
      Call earlier = Values.callOf(input);
      if (earlier != null
          && Use.ofResult(earlier).size() == 1
          && givesFuture(earlier.target())
          && mayFail(earlier, true, budget)) {
        return true;
      }
    }
    return false;
  }

  private static boolean takesFunction(Call stage) {
    return stage.name().startsWith("then")
        || stage.name().contains("Either")
        || stage.name().startsWith("runAfter");
  }

  private boolean isSubmission(Call call) {
    return program.is(call, Role.SUBMITS_TASK)
        && (call.name().startsWith("submit")
            || (call.name().endsWith("Async") && !call.hasReceiver()))
        && !program.isSubtype(call.target().owner(), "java/util/concurrent/CompletionService");
  }

  /** A task that is a future itself keeps its exception for whoever holds it. */
  private boolean holdsOwnFailure(Call submission) {
    Value given = submission.argument(0);
    return Stream.concat(
            Values.of(program).origins(given).stream(),
            Stages.originsOfElement(program, given).stream()
                .filter(task -> task instanceof Value.Result made && made.call().isNew()))
        .anyMatch(task -> program.isSubtype(task.type(), Stages.FUTURE));
  }

  /** As in {@code readers.forEach(pool::submit)}, where the method has made the readers. */
  private boolean isOneOfSafeTasks(Call submission) {
    List<Value> tasks = new ArrayList<>();
    for (Value found : Stages.originsOfElement(program, submission.argument(0))) {
      // A collection that is kept in a field.
      for (Value stored : Values.of(program).origins(found)) {
        tasks.addAll(Stages.originsOfElement(program, stored));
      }
    }
    List<String> types = submission.target().parameterTypes();
    for (Value task : tasks) {
      List<Body> code =
          task instanceof Value.Result made && made.call().isNew() && !types.isEmpty()
              ? Callbacks.of(program).codeOf(task, types.get(0))
              : List.of();
      if (code.isEmpty() || Failures.of(program).mayFail(code)) {
        return false;
      }
    }
    return !tasks.isEmpty();
  }

  private boolean helperMayFail(Call call, boolean chained, int[] budget) {
    List<Body> helpers =
        program.isOwn(call.target().owner()) ? Callees.of(program).of(call) : List.of();
    if (!helpers.isEmpty() && Advice.of(program).leavesThread(call)) {
      return Failures.of(program).mayFail(helpers);
    } else if (helpers.size() != 1) {
      return chained;
    }
    for (Step returned : helpers.get(0).steps(Step.Kind.RETURN)) {
      Call maker = Values.callOf(returned.value());
      if (maker != null
          && Use.ofResult(maker).size() == 1
          && !passesOnSafeTask(call, maker)
          && mayFail(maker, chained, budget)) {
        return true;
      }
    }
    return false;
  }

  /** A helper that only submits the task that it is given fails as that task does. */
  private boolean passesOnSafeTask(Call helper, Call submission) {
    return !Stages.isStage(program, submission)
        && Tasks.argumentOf(program, submission) instanceof Value.Parameter
        && !Tasks.givenTo(program, helper).isEmpty()
        && !Failures.of(program).taskMayFail(helper);
  }

  /** Whether a call schedules a periodic task that an exception would end unnoticed. */
  public boolean endsUnnoticed(Call call) {
    return program.is(call, Role.PERIODIC_TASK)
        && Failures.of(program).taskMayFail(call)
        && !Pools.watchesTasks(program, call)
        && !(givesFuture(call.target()) && isWatched(Use.ofResult(call), true));
  }

  /** A future that is kept only to be cancelled is not watched. */
  private boolean isWatched(List<Use> uses, boolean intoFields) {
    for (Use use : uses) {
      Call call = use.callOnIt();
      Value.Field field = use.storedIn();
      boolean watched =
          call != null
              ? !Set.of("cancel", "isCancelled", "getDelay").contains(call.name())
              : field == null || !intoFields || isWatched(Use.ofField(program, field), false);
      if (watched) {
        return true;
      }
    }
    return false;
  }
}
