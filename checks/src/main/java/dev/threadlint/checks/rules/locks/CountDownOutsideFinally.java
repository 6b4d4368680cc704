package dev.threadlint.checks.rules.locks;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.calls.Throwing;
import dev.threadlint.checks.analysis.exits.Leak;
import dev.threadlint.checks.analysis.exits.Skips;
import dev.threadlint.checks.analysis.locks.ReceiverNames;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Reports a task's closing {@code countDown()} that an exception in its work skips. */
public final class CountDownOutsideFinally implements Rule {
  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    for (Call call : unit.calls(Role.COUNT_DOWN)) {
      List<Call> counts = new ArrayList<>(unit.calls(Role.COUNT_DOWN));
      counts.removeIf(
          other ->
              !other.body().equals(call.body())
                  || !Values.of(program).same(other.receiver(), call.receiver()));
      if (counts.stream().anyMatch(other -> other.site().inFinally())
          || !isClosing(program, call, counts)) {
        continue;
      }
      Step cause = Skips.byException(program, call, counts);
      if (cause != null && !isConditional(cause, counts) && isTask(program, call.body(), 0)) {
        String name = ReceiverNames.nameOf(call);
        unit.report(
                call,
                name,
                "'" + name + "' is not counted down when " + Leak.describeFailure(cause),
                "Whoever awaits it then hangs, or times out. Count down in a finally around the"
                    + " task's work.")
            .related(cause);
      }
    }
  }

  /**
   * A signal that the work can end without, as in {@code if (work()) done.countDown()}, means
   * "succeeded".
   */
  private static boolean isConditional(Step work, List<Call> counts) {
    return work instanceof Call && work.body().flow().canReturnAfter(work, counts::contains);
  }

  /** A signal that comes before more work means "started". */
  private static boolean isClosing(Program program, Call call, List<Call> counts) {
    Flow flow = call.body().flow();
    if (flow.isHandler(call)) {
      return false;
    }
    for (Step step : flow.after(call)) {
      if (step.index() > call.index()
          && step instanceof Call later
          && !later.site().inFinally()
          && !later.name().equals("close")
          && !counts.contains(later)
          && !feedsLog(program, later)
          && Throwing.of(program).canThrow(later)
          && !flow.isHandler(later)) {
        return false;
      }
    }
    return true;
  }

  private static boolean feedsLog(Program program, Call call) {
    return call.name().startsWith("print")
        || call.body().calls().stream()
            .anyMatch(
                log ->
                    program.is(log, Role.NEVER_BLOCKS)
                        && Values.derives(log.result(), call.result()::equals));
  }

  private static final Set<String> TASKS =
      Set.of("java/lang/Runnable", "java/util/concurrent/Callable");

  /** How many methods can stand between a task and its {@code countDown()}. */
  private static final int MAX_DEPTH = 2;

  private static boolean isTask(Program program, Body body, int depth) {
    Callbacks callbacks = Callbacks.of(program);
    if (body.isLambda()) {
      Call runner = callbacks.runnerOf(body);
      if (runner != null) {
        return isTask(program, runner.body(), depth);
      }
      Body parent = Objects.requireNonNull(body.parent());
      return callbacks.submitterOf(body, parent.withLambdas()) != null
          || parent.lambdas().stream()
              .anyMatch(lambda -> lambda.body().equals(body) && TASKS.contains(lambda.type()));
    }
    MethodInfo method = body.method();
    if (program.overridden(method).stream().anyMatch(top -> TASKS.contains(top.owner().name()))
        || Advice.of(program).on(method, method.owner().name(), Role.ASYNC) != null) {
      return true;
    }
    List<Call> callers = depth < MAX_DEPTH ? Callees.of(program).callersOf(method) : List.of();
    return !callers.isEmpty()
        && callers.stream()
            .allMatch(
                caller ->
                    caller.site().caught().isEmpty()
                        && caller.body().calls().stream()
                            .noneMatch(other -> program.is(other, Role.COUNT_DOWN))
                        && isTask(program, caller.body(), depth + 1));
  }
}
