package dev.threadlint.checks.rules.interrupts;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Whether a thread that has lost its interrupt goes on with something that it should have left. */
final class FurtherWork {
  private static final Set<Role> SLOW =
      EnumSet.of(
          Role.NETWORK_IO, Role.HTTP_CALL, Role.DATABASE_CALL, Role.MESSAGING, Role.PROCESS_IO);

  private final Program program;
  private final Tasks tasks;
  private final Set<Body> seen = new HashSet<>();

  FurtherWork(Program program) {
    this.program = program;
    this.tasks = Tasks.of(program);
  }

  /** Shown by a loop, a wait, IO or a callback that follows, or by callers outside the module. */
  Evidence after(InterruptHandler handler) {
    for (Flow.Node node : handler.after) {
      if (node.step instanceof Call call
          && program.is(call, Role.SHUTS_DOWN_POOL)
          && handler.isInClause(node)
          && !handler.leadsToGuardedCall(handler.after)) {
        return Evidence.suspected("it answers the interrupt by shutting a pool down");
      }
    }
    return Evidence.shownIf(
        loopsBack(handler)
            || handler.after.stream().anyMatch(node -> isLong(node.step))
            || dropsArgument(handler)
            || goesOnInCallers(handler.body),
        "no loop or further wait is seen to follow");
  }

  /** Also where the wait is the pause before a retry, which only the next failure reaches again. */
  private static boolean loopsBack(InterruptHandler handler) {
    Step wait = handler.guardedStep();
    return handler.leadsToGuardedCall(handler.after)
        || (wait != null
            && handler.after.stream()
                .anyMatch(
                    node ->
                        node.step != null
                            && node.step.index() < wait.index()
                            && NormalPaths.repeats(node)));
  }

  private boolean isLong(@Nullable Step step) {
    return step instanceof Call call
        && (program.roles(call).hasAny(InterruptHandler.WAITS)
            || program.roles(call).hasAny(SLOW)
            || (program.isJdk(call.target().owner())
                && !call.target().owner().equals("java/lang/Iterable")
                && Callees.of(program).isFunctionCall(call.target())));
  }

  /** {@code void send(Message m) { try { queue.put(m); } catch … }}: the caller goes on without. */
  private static boolean dropsArgument(InterruptHandler handler) {
    for (Flow.Node node : handler.body.flow().nodes()) {
      if (node.step instanceof Call call
          && isVoid(call.target())
          && isVoid(handler.body.method().ref())
          && handler.isGuarded(node)
          && handler.isInterruptible(call)
          && call.arguments().stream()
              .anyMatch(given -> given instanceof Value.Parameter && given.type().length() > 1)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isVoid(MethodRef method) {
    return method.descriptor().endsWith(")V");
  }

  private boolean goesOnInCallers(Body body) {
    if (!seen.add(body) || tasks.isTask(body)) {
      return false;
    }
    List<Call> callers = tasks.callersOf(body);
    for (Call call : callers) {
      // A lambda that is run on the spot, as by forEach, is the body of a loop.
      if (body.isLambda()
          || NormalPaths.repeats(call)
          || call.body().flow().after(call).stream().anyMatch(this::isLong)) {
        return true;
      }
    }
    if (body.isLambda() || !program.overridden(body.method()).isEmpty()) {
      return false;
    }
    return tasks.isEnteredFromOutside(body)
        || callers.stream().anyMatch(call -> goesOnInCallers(call.body()));
  }
}
