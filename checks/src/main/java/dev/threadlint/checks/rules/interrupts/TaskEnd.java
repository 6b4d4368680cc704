package dev.threadlint.checks.rules.interrupts;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.calls.Throwing;
import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Whether an interrupt's handler ends the task that its thread was started for. */
final class TaskEnd {

  private final Program program;
  private final InterruptHandler handler;

  TaskEnd(Program program, InterruptHandler handler) {
    this.program = program;
    this.handler = handler;
  }

  boolean isReached() {
    if (!isLastOfTask(handler.body, new HashSet<>())) {
      return false;
    } else if (handler.leadsToGuardedCall(handler.after)) {
      return canLeaveLoop() || stopsLoop();
    }
    // What follows a task's loop is its clean-up.
    return handler.body.flow().nodes().stream()
            .anyMatch(node -> handler.isGuarded(node) && NormalPaths.repeats(node))
        || handler.after.stream().noneMatch(node -> !handler.isInClause(node) && isWork(node.step));
  }

  /** Whether the task's loop goes on, but asks a flag of its own whether it should stop. */
  boolean isLeftToFlag() {
    return isLastOfTask(handler.body, new HashSet<>()) && canLeaveByFlag();
  }

  /** Whether it is in a helper that returns to such a loop. */
  boolean isLeftToCallersFlag() {
    Body helper = handler.body;
    List<Call> callers =
        helper.isLambda() || helper.method().isPublic()
            ? List.of()
            : Callees.of(program).callersOf(helper.method());
    return !callers.isEmpty()
        && callers.stream().allMatch(this::repeatsByFlag)
        && (!handler.leadsToGuardedCall(handler.after) || canLeaveByFlag());
  }

  private boolean canLeaveByFlag() {
    return handler.after.stream().anyMatch(node -> testsFlag(node) && mayLeaveLoop(node));
  }

  private boolean repeatsByFlag(Call call) {
    return NormalPaths.repeats(call)
        && call.body().flow().nodes().stream()
            .anyMatch(
                node ->
                    testsFlag(node)
                        && NormalPaths.repeats(node.next.get(0))
                            != NormalPaths.repeats(node.next.get(1)));
  }

  private boolean testsFlag(Flow.Node node) {
    return node.test && node.truth != null && Values.derives(node.truth.value(), this::isFlag);
  }

  private boolean mayLeaveLoop(Flow.Node node) {
    return goesRound(node.next.get(0)) != goesRound(node.next.get(1));
  }

  private boolean goesRound(Flow.Node node) {
    return handler.leadsToGuardedCall(NormalPaths.from(node));
  }

  private boolean isFlag(Value tested) {
    if (Values.of(program).simplify(tested) instanceof Value.Field flag) {
      return flag.type().equals("Z") || flag.type().startsWith("java/util/concurrent/atomic/");
    }
    Call question = Values.callOf(tested);
    return question != null
        && !program.isJdk(question.target().owner())
        && question.target().descriptor().equals("()Z");
  }

  private boolean isWork(@Nullable Step step) {
    return step instanceof Call call
        && !call.site().inFinally()
        && Throwing.of(program).canThrow(call)
        && !call.target().owner().equals("java/io/PrintStream");
  }

  private boolean isLastOfTask(Body code, Set<Body> seen) {
    if (Tasks.isMain(code) || Tasks.of(program).isTask(code)) {
      return true;
    } else if (code.isLambda()
        || code.method().isInitialiser()
        || code.method().isPublic()
        || !seen.add(code)) {
      return false;
    }
    List<Call> callers = Callees.of(program).callersOf(code.method());
    for (Call call : callers) {
      if (!isLastOfTask(call.body(), seen)
          || call.body().flow().after(call).stream()
              .anyMatch(step -> isWork(step) && !call.body().flow().isHandler(step))) {
        return false;
      }
    }
    return !callers.isEmpty();
  }

  /** Whether the clause has a {@code break} or {@code return} that ends the loop around it. */
  private boolean canLeaveLoop() {
    return NormalPaths.from(List.of(handler.start), handler::isInClause).stream()
        .anyMatch(
            node ->
                (node.step == null || node.step.kind() != Step.Kind.THROW)
                    && !handler.isInClause(node)
                    && !goesRound(node));
  }

  /** Whether the clause sets a flag that the loop around it tests. */
  private boolean stopsLoop() {
    for (Flow.Node change : handler.after) {
      if (handler.isInClause(change)
          && handler.after.stream()
              .anyMatch(test -> test.test && test.truth != null && sets(change, test.truth))) {
        return true;
      }
    }
    return false;
  }

  private boolean sets(Flow.Node change, Flow.Truth tested) {
    Step step = change.step;
    if (step == null) {
      return change.catches == null
          && change.assigned != null
          && change.assigned.equals(tested.local());
    }
    Values values = Values.of(program);
    Call getter = Values.callOf(tested.value());
    Value flag =
        getter != null && getter.name().equals("get")
            ? getter.receiver()
            : values.simplify(tested.value());
    if (!(flag instanceof Value.Field field)) {
      return step instanceof Call call && call.name().equals("set") && call.receiver().equals(flag);
    }
    if (step instanceof Call call) {
      return (program.isJdk(call.target().owner())
              && !call.arguments().isEmpty()
              && values.same(call.receiver(), field))
          || Callees.of(program).of(call).stream()
              .anyMatch(
                  helper ->
                      helper.method().outline().fields().stream()
                          .anyMatch(use -> use.write() && use.name().equals(field.name())));
    }
    return step.kind() == Step.Kind.WRITE && values.same(step.operands().get(0), field);
  }
}
