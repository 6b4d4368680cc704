package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.pools.CommonPool;
import dev.threadlint.checks.analysis.threads.ParallelStreams;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reports each call that blocks in a stage of a parallel stream, or a task of the common pool. */
public final class BlockingInCommonPool implements Rule {
  private static final String REMEDY =
      "It holds up the common pool, which the whole JVM shares. Run blocking work on a"
          + " bounded executor of its own.";

  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    for (Call terminal : unit.calls(Role.RUNS_NOW)) {
      List<Call> pipeline = ParallelStreams.endingIn(program, terminal);
      if (!pipeline.isEmpty() && !hasOwnPool(program, terminal.body())) {
        BlockingReport.inFunctionsOf(
            unit, pipeline, Evidence.SHOWN, "in a parallel stream", REMEDY);
      }
    }
    List<Call> handovers = new ArrayList<>(unit.calls(Role.COMMON_POOL_TASK));
    boolean helpers = CommonPool.isMentioned(program);
    for (Call call : helpers ? unit.calls() : unit.calls(Role.SUBMITS_TASK)) {
      if (program.is(call, Role.SUBMITS_TASK)
          || (program.inModule(call.target().owner())
              && call.body().method().outline().writesCode())) {
        handovers.add(call);
      }
    }
    Set<Body> seen = new HashSet<>();
    for (Call handover : handovers) {
      for (Body task : CommonPoolTasks.givenBy(program, handover)) {
        if (seen.add(task)) {
          HandedCode.report(unit, handover, List.of(task), "in a task of the common pool", REMEDY);
        }
      }
    }
  }

  /** A parallel stream that starts in a task of another fork-join pool stays in that pool. */
  private static boolean hasOwnPool(Program program, Body body) {
    List<Step> uses = new ArrayList<>(body.usesOfLambda());
    if (!body.isLambda()) {
      for (Call caller : Callees.of(program).callersOf(body.method())) {
        if (!caller.body().isLambda()) {
          return false;
        }
        uses.addAll(caller.body().usesOfLambda());
      }
    }
    return !uses.isEmpty()
        && uses.stream()
            .allMatch(
                use ->
                    use instanceof Call call
                        && call.operands().stream().anyMatch(pool -> isOwnPool(program, pool)));
  }

  private static boolean isOwnPool(Program program, Value pool) {
    Values values = Values.of(program);
    String type = "java/util/concurrent/ForkJoinPool";
    return !values.alwaysFrom(pool, Role.COMMON_POOL)
        && (program.isSubtype(pool.type(), type)
            || values.alwaysFrom(
                pool,
                made ->
                    made.name().equals("newWorkStealingPool")
                        || program.isSubtype(made.result().type(), type)));
  }
}
