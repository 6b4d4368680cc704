package dev.threadlint.checks.analysis.threads;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.objects.Creation;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** How many threads a submission puts to work. */
public final class Submissions {
  private static final String TIMER = "java/util/Timer";

  private final Program program;
  private final Values values;

  public Submissions(Program program) {
    this.program = program;
    this.values = Values.of(program);
  }

  /** What stands for the one thread of the pool that a call submits to; null if it has more. */
  public @Nullable String onlyThreadOf(Call submitter) {
    for (Value operand : submitter.operands()) {
      if ((operand.type().equals(TIMER) && !submitter.isNew())
          || (program.isSubtype(operand.type(), "java/util/concurrent/Executor")
              && values.alwaysFrom(operand, this::makesOneThread))) {
        Value pool = values.simplify(operand);
        FieldInfo field = pool instanceof Value.Field kept ? program.field(kept) : null;
        return field == null ? values.key(pool) : field.toString();
      }
    }
    return null;
  }

  /** Whether a call makes a pool that runs one task at a time. */
  public boolean makesOneThread(Call maker) {
    if (maker.name().startsWith("newSingleThread")) {
      return program.is(maker, Role.CREATES_POOL);
    }
    Creation pool = Creation.of(program, maker);
    String type = pool.target().owner();
    boolean sizedFirst =
        type.equals("java/util/concurrent/Executors")
            || type.equals("java/util/concurrent/ScheduledThreadPoolExecutor");
    return (sizedFirst || type.equals("java/util/concurrent/ThreadPoolExecutor"))
        && Objects.equals(values.number(pool.argument(sizedFirst ? 0 : 1)), 1L);
  }

  /**
   * Whether one run of the code around a task starts several copies that overlap.
   *
   * @param since the step that makes what the copies would share; null if that is older
   */
  public boolean startsSeveral(Call submitter, Body task, @Nullable Step since) {
    if (task.isLambda() && submitter.name().startsWith("invokeA")) {
      // The batch is submitted once; it is the lambda that is made again and again.
      for (Step use : task.usesOfLambda()) {
        if (repeats(use, since) || (use instanceof Call call && call.name().equals("nCopies"))) {
          return true;
        }
      }
    }
    return repeats(submitter, since);
  }

  private boolean repeats(Step step, @Nullable Step since) {
    if (follows(step, step, since)) {
      return true;
    }
    Body body = step.body();
    Call runner =
        body.isLambda() && (since == null || !since.body().equals(body))
            ? Callbacks.of(program).runnerOf(body)
            : null;
    return runner != null
        && !body.flow().after(step).stream().anyMatch(this::awaitsTask)
        && (program.is(runner, Role.STREAM_STAGE)
            || program.is(runner, Role.ITERATES_COLLECTION)
            || runner.target().owner().startsWith("java/util/stream/")
            || repeats(runner, since));
  }

  /** Whether a step can come after another of its body, with no wait for a task between them. */
  public boolean follows(Step later, Step earlier, @Nullable Step without) {
    List<Flow.Node> starts = new ArrayList<>();
    for (Flow.Node node : earlier.body().flow().nodes()) {
      starts.addAll(earlier.equals(node.step) ? node.next : List.of());
    }
    Predicate<Flow.Node> passable =
        node -> node.step == null || !(node.step.equals(without) || awaitsTask(node.step));
    return NormalPaths.from(starts, passable).stream().anyMatch(node -> later.equals(node.step));
  }

  private boolean awaitsTask(Step step) {
    return step instanceof Call call
        && (program.is(call, Role.FUTURE_RESULT)
            || (call.name().equals("join") && program.is(call, Role.WAIT)));
  }
}
