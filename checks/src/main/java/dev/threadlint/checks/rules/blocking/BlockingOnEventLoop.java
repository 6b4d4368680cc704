package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.blocking.Blocking;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reports each call that blocks, at any depth, in a handler or function that an event loop runs.
 */
public final class BlockingOnEventLoop implements Rule {
  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    if (!program.library().isPresent(Role.REACTIVE_STAGE) && !LoopHandlers.mayExist(program)) {
      return;
    }
    LoopThreads threads = LoopThreads.of(program);
    for (Body body : unit.bodies()) {
      Loop loop = body.calls().isEmpty() ? null : threads.starting(body);
      if (loop != null) {
        check(unit, body, loop);
      }
    }
  }

  private static void check(Unit unit, Body body, Loop loop) {
    Program program = unit.program();
    Blocking blocking = Blocking.of(program);
    Blocking.Grader grader = new LoopGrading(program, body);
    for (Blocking.Blocked blocked : blocking.among(body.calls(), grader)) {
      if (!answersForItself(program, blocked.call())) {
        BlockingReport.of(
                unit,
                blocked,
                "on " + loop.thread(),
                "Every connection and task of that thread waits meanwhile. " + loop.remedy())
            .restsOn(loop.evidence())
            .related(otherEnd(program, body, blocked))
            .causedAt(BlockingReport.placeOf(body));
      }
    }
  }

  /** For a method reference, the call in its method; for that method, the reference. */
  private static @Nullable Call otherEnd(Program program, Body body, Blocking.Blocked blocked) {
    List<Call> ends = new ArrayList<>();
    if (body.isMethodReference()) {
      for (Body method : Callees.of(program).deciding(blocked.call())) {
        ends.addAll(method.calls());
      }
      ends.removeIf(call -> !isInSameFile(call, body) || !Blocking.of(program).mayBlock(call));
    } else if (!body.isLambda()) {
      ends.addAll(Callees.of(program).callersOf(body.method()));
      ends.removeIf(call -> !isInSameFile(call, body) || !call.body().isMethodReference());
    }
    return ends.isEmpty() ? null : ends.get(0);
  }

  private static boolean isInSameFile(Call call, Body body) {
    return Names.topLevel(call.body().method().owner().name())
        .equals(Names.topLevel(body.method().owner().name()));
  }

  /** Whether all that a call runs is a handler of the module, which has the finding. */
  private static boolean answersForItself(Program program, Call call) {
    List<Body> callees = Callees.of(program).deciding(call);
    for (Body callee : callees) {
      if (!program.inModule(callee.method().owner().name())
          || LoopThreads.of(program).starting(callee) == null) {
        return false;
      }
    }
    return !callees.isEmpty();
  }
}
