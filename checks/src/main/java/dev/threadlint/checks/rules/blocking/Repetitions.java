package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.pools.Pools;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Whether a submission is made for each element or message, with nothing to hold the next one back.
 *
 * <pre>{@code
 * for (Order order : orders) threads.submit(() -> ship(order)); // for each element
 * for (int i = 0; i < 4; i++) threads.submit(this::work);       // four times
 * }</pre>
 */
final class Repetitions {
  /** How many lambdas and callers are searched for the loop. */
  private static final int MAX_DEPTH = 4;

  private final Program program;
  private final Call submission;
  private final Body task;
  private final LoopLengths lengths;

  /** What there is one task for. */
  record Source(String unit, Evidence evidence) {}

  Repetitions(Program program, Call submission, Body task) {
    this.program = program;
    this.submission = submission;
    this.task = task;
    this.lengths = new LoopLengths(program);
  }

  /** Whether a call is given all its tasks at once, as {@code invokeAll} is. */
  static boolean isBatch(Program program, Call submission) {
    return program.is(submission, Role.SUBMITS_TASK) && program.is(submission, Role.WAIT);
  }

  /** Null if only a few of the tasks are under way at a time. */
  @Nullable Source source() {
    if (!isBatch(program, submission)) {
      return around(submission, 0);
    }
    for (Step use : task.usesOfLambda()) {
      Source source = NormalPaths.repeats(submission) ? null : around(use, 0);
      if (source != null) {
        return source;
      }
    }
    return null;
  }

  private @Nullable Source around(Step step, int depth) {
    if (depth > MAX_DEPTH
        || (step instanceof Call call && Throttles.of(program).isLimitedAt(call))) {
      return null;
    }
    Body body = step.body();
    List<Step> later = body.flow().after(step);
    boolean awaited = false;
    for (Step next : later) {
      if (next instanceof Call wait && waitsForTasks(wait)) {
        if (comesBetweenRounds(wait, step)) {
          // Each round, or each batch of rounds, ends before the next begins.
          return null;
        }
        awaited = true;
      }
    }
    Source loop = later.contains(step) && !lengths.areShortAround(step, task) ? ofLoop(step) : null;
    return loop != null || awaited ? loop : ofCallers(body, depth);
  }

  /** Tasks that are given nothing of their round may be a chosen number of workers. */
  private Source ofLoop(Step step) {
    boolean alike =
        step.equals(submission)
            && task.isLambda()
            && task.captures().stream().allMatch(local -> Values.isPath(local.value()));
    return new Source(
        "element",
        Evidence.shownIf(!alike, "the tasks are all alike, so they may be a fixed set of workers"));
  }

  private @Nullable Source ofCallers(Body body, int depth) {
    Set<String> handles =
        body.isLambda() ? Set.of() : program.library().labels(body.method(), Role.HANDLER);
    if (handles.contains("message")) {
      return new Source("message", Evidence.SHOWN);
    } else if (handles.contains("")) {
      return new Source("request", Evidence.suspected("the server may limit the requests"));
    }
    for (Call caller : Tasks.of(program).callersOf(body)) {
      Source source = Advice.of(program).leavesThread(caller) ? null : around(caller, depth + 1);
      if (source == null && body.isLambda() && runsForEachElement(caller) && !isPaced(caller)) {
        source = lengths.isShort(caller.receiver()) ? null : new Source("element", Evidence.SHOWN);
      }
      if (source != null) {
        return source;
      }
    }
    return null;
  }

  private boolean runsForEachElement(Call runner) {
    String owner = runner.target().owner();
    return runner.hasReceiver()
        && (program.is(runner, Role.STREAM_STAGE)
            || program.isSubtype(owner, "java/util/stream/BaseStream")
            || runner.name().equals("forEach"));
  }

  /** A stream that joins each future in a later stage has one task at a time. */
  private boolean isPaced(Call runner) {
    for (Call next = runner; next != null; next = nextStage(next)) {
      for (Body function :
          next.equals(runner) ? List.<Body>of() : Callbacks.of(program).runNow(next)) {
        if (function.calls().stream().anyMatch(this::waitsForTasks)) {
          return true;
        }
      }
    }
    for (Step later : runner.body().flow().after(runner)) {
      if (later instanceof Call wait && waitsForTasks(wait) && comesBetweenRounds(wait, runner)) {
        return true;
      }
    }
    return Throttles.of(program).isLimitedAt(runner);
  }

  /** An executor is closed in each round only if it is made in each. */
  private static boolean comesBetweenRounds(Call wait, Step step) {
    Flow flow = step.body().flow();
    return (wait.name().equals("close") && wait.receiver() instanceof Value.Result made)
        ? flow.after(step).contains(made.call())
        : flow.after(wait).contains(step);
  }

  private @Nullable Call nextStage(Call stage) {
    if (program.is(stage, Role.STREAM_STAGE)) {
      for (Use use : Use.ofResult(stage)) {
        if (use.callOnIt() != null) {
          return use.callOnIt();
        }
      }
    }
    return null;
  }

  /** A join, a latch or a pool's end; not the queue that the elements come from. */
  private boolean waitsForTasks(Call call) {
    return program.is(call, Role.FUTURE_RESULT)
        || (program.is(call, Role.WAIT)
            && !(program.isSubtype(call.target().owner(), "java/util/Queue")
                && (call.name().startsWith("take") || call.name().startsWith("poll"))))
        || (call.name().equals("close") && program.isSubtype(call.receiverType(), Pools.EXECUTOR));
  }
}
