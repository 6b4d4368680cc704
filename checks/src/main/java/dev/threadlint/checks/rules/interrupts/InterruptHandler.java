package dev.threadlint.checks.rules.interrupts;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.futures.DoneFutures;
import dev.threadlint.checks.analysis.futures.Stages;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A {@code catch} clause that names {@code InterruptedException}. */
final class InterruptHandler {
  private static final String INTERRUPTED = "java/lang/InterruptedException";

  static final Set<Role> WAITS =
      EnumSet.of(Role.SLEEP, Role.WAIT, Role.FUTURE_RESULT, Role.MONITOR_WAIT, Role.CONDITION_WAIT);

  private final Program program;
  final Body body;
  final Flow.Node start;
  private final Flow.Catch clause;

  /** What can run after the interrupt, in the clause and beyond it. */
  final Set<Flow.Node> after;

  private @Nullable Set<Flow.Node> normal;

  private InterruptHandler(Program program, Body body, Flow.Node start, Flow.Catch clause) {
    this.program = program;
    this.body = body;
    this.start = start;
    this.clause = clause;
    this.after = NormalPaths.from(start);
  }

  /** The handlers of a body. One in a {@code finally} block is there once for each copy of it. */
  static List<InterruptHandler> in(Program program, Body body) {
    List<InterruptHandler> handlers = new ArrayList<>();
    if (body.calls().stream().anyMatch(call -> call.site().caught().contains(INTERRUPTED))) {
      for (Flow.Node node : body.flow().nodes()) {
        if (node.catches != null && node.catches.types().contains(INTERRUPTED)) {
          handlers.add(new InterruptHandler(program, body, node, node.catches));
        }
      }
    }
    return handlers;
  }

  Flow.Catch clause() {
    return clause;
  }

  /** A step of the {@code try} block, or null. */
  @Nullable Step guardedStep() {
    for (Flow.Node node : body.flow().nodes()) {
      if (isGuarded(node)) {
        return node.step;
      }
    }
    return null;
  }

  /** Whether the code goes on as though there had been no interrupt. */
  boolean swallows() {
    return !passesOn() && !new TaskEnd(program, this).isReached() && !guardsOnlyDoneFutures();
  }

  /** Whether the exception is kept or handed on as the outcome, so that others may act on it. */
  boolean handsOn() {
    for (Flow.Node node : after) {
      Step step = node.step;
      if (step != null
          && keepsItsValue(step)
          && step.operands().stream()
              .anyMatch(
                  given ->
                      isThrowable(given) && Values.derives(given, clause.exception()::equals))) {
        return true;
      }
    }
    return false;
  }

  private boolean keepsItsValue(Step step) {
    return step instanceof Call call
        ? program.isSubtype(call.target().owner(), "java/util/concurrent/Future")
            || Callees.of(program).isFunctionCall(call.target())
        : step.kind() == Step.Kind.WRITE || step.kind() == Step.Kind.RETURN;
  }

  private boolean isThrowable(Value value) {
    for (Value option : value.alternatives()) {
      if (option.equals(clause.exception())
          || (option.type().length() > 1
              && program.isSubtype(option.type(), "java/lang/Throwable"))) {
        return true;
      }
    }
    return false;
  }

  /** The result of a future that is done comes with no wait to interrupt. */
  private boolean guardsOnlyDoneFutures() {
    boolean found = false;
    for (Flow.Node node : body.flow().nodes()) {
      if (node.step instanceof Call call && isGuarded(node) && isInterruptible(call)) {
        if (!program.is(call, Role.FUTURE_RESULT)
            || !DoneFutures.of(program).isDone(Stages.futureOf(call), call)) {
          return false;
        }
        found = true;
      }
    }
    return found;
  }

  /** Whether it is in a task's own loop, which stops by a flag and not by the interrupt. */
  boolean isInLoopWithFlag() {
    return new TaskEnd(program, this).isLeftToFlag();
  }

  /** Whether a flag stops a thread that was made for it, which no pool can interrupt. */
  boolean isOnOwnThreadWithFlag() {
    TaskEnd end = new TaskEnd(program, this);
    return (end.isLeftToFlag() || end.isLeftToCallersFlag())
        && Tasks.of(program).hasOwnThread(body);
  }

  boolean isInterruptible(Call call) {
    MethodInfo method = program.resolve(call.target());
    return program.roles(call).hasAny(WAITS) || method == null || method.declaresExceptions();
  }

  private boolean passesOn() {
    for (Flow.Node node : after) {
      Step step = node.step;
      if (step != null
          && step.kind() == Step.Kind.THROW
          && Values.derives(step.value(), clause.exception()::equals)) {
        return true;
      } else if (step instanceof Call call && restores(call, isInClause(node), new HashSet<>())) {
        return true;
      }
    }
    Set<Flow.Node> going =
        NormalPaths.from(
            List.of(start), node -> !(node.step instanceof Call call && neverReturns(call)));
    return !going.contains(body.flow().exit()) && !leadsToGuardedCall(going);
  }

  /**
   * Whether a call restores the flag or throws the exception on, itself or in its callee.
   *
   * @param deep whether to go on through the module's own helpers
   */
  private boolean restores(Call call, boolean deep, Set<Body> seen) {
    if (interruptsItself(call)) {
      return true;
    } else if (program.isJdk(call.target().owner()) || program.is(call, Role.NEVER_THROWS)) {
      return false;
    }
    for (Body helper : Callees.of(program).of(call)) {
      // A helper's own handlers answer for its own waits.
      if (seen.add(helper) && !helper.method().outline().caught().contains(INTERRUPTED)) {
        boolean onward = deep && program.inModule(helper.method().owner().name());
        if (rethrows(call, helper)
            || helper.calls().stream()
                .anyMatch(
                    inner -> onward ? restores(inner, true, seen) : interruptsItself(inner))) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean interruptsItself(Call call) {
    return call.name().equals("interrupt")
        && program.isSubtype(call.target().owner(), "java/lang/Thread")
        && (call.receiver() instanceof Value.This
            || (call.receiver() instanceof Value.Result thread
                && thread.call().name().equals("currentThread")));
  }

  private boolean rethrows(Call call, Body helper) {
    int position = call.body().equals(body) ? call.arguments().indexOf(clause.exception()) : -1;
    Value parameter = new Value.Parameter(helper, position, "");
    return position >= 0
        && helper.steps(Step.Kind.THROW).stream()
            .anyMatch(step -> Values.derives(step.value(), parameter::equals));
  }

  private boolean neverReturns(Call call) {
    String type = call.target().owner();
    if (type.startsWith("java/")) {
      return (type.equals("java/lang/System") || type.equals("java/lang/Runtime"))
          && (call.name().equals("exit") || call.name().equals("halt"));
    }
    if (!program.isOwn(type)) {
      // As test libraries have it.
      return call.name().equals("fail") && call.dispatch() == Call.Dispatch.STATIC;
    }
    List<Body> helpers = Callees.of(program).of(call);
    return helpers.size() == 1
        && !helpers.get(0).steps(Step.Kind.THROW).isEmpty()
        && !NormalPaths.from(helpers.get(0).flow().entry()).contains(helpers.get(0).flow().exit());
  }

  boolean isInClause(Flow.Node node) {
    return !normal().contains(node);
  }

  /** What can run without this interrupt. */
  private Set<Flow.Node> normal() {
    if (normal == null) {
      List<Flow.Node> starts = new ArrayList<>(List.of(body.flow().entry()));
      for (Flow.Node node : body.flow().nodes()) {
        if (isGuarded(node)) {
          starts.add(node);
        }
      }
      normal = NormalPaths.from(starts, node -> true);
    }
    return normal;
  }

  /** Whether an exception from a node leads to this clause. */
  boolean isGuarded(Flow.Node node) {
    for (Flow.Node handler : node.onException) {
      if (NormalPaths.from(
              List.of(handler), each -> each.step == null && each.catches == null && !each.test)
          .contains(start)) {
        return true;
      }
    }
    return false;
  }

  boolean leadsToGuardedCall(Set<Flow.Node> nodes) {
    return nodes.stream().anyMatch(this::isGuarded);
  }
}
