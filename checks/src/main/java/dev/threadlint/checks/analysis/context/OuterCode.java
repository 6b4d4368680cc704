package dev.threadlint.checks.analysis.context;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.exits.Exits;
import dev.threadlint.checks.analysis.exits.Resource;
import dev.threadlint.checks.analysis.exits.Trace;
import dev.threadlint.checks.analysis.spring.Beans;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Whether the code that runs around a body clears what the body leaves bound. */
final class OuterCode {
  private static final int CALLER_DEPTH = 3;

  private final Program program;
  private final Accesses accesses;
  private final Scopes scopes;

  OuterCode(Program program, Scopes scopes) {
    this.program = program;
    this.accesses = Accesses.of(program);
    this.scopes = scopes;
  }

  /** Whether every caller clears the slot however the body ends. */
  boolean isClearedByCallers(Body body, Slot slot) {
    return isClearedByCallers(body, slot, CALLER_DEPTH);
  }

  private boolean isClearedByCallers(Body body, Slot slot, int depth) {
    List<Call> callers;
    if (body.isLambda()) {
      Call runner = Callbacks.of(program).runnerOf(body);
      if (runner != null && isClearedByRunner(runner, slot)) {
        return true;
      }
      callers = runner == null ? List.of() : List.of(runner);
    } else {
      callers =
          Beans.of(program).isCalledByFramework(body.method())
              ? List.of()
              : Callees.of(program).callersOf(body.method());
    }
    return !callers.isEmpty()
        && callers.stream()
            .allMatch(
                call ->
                    isClearedAfter(call, slot)
                        || (isPartOf(body, call.body())
                            && ThreadBodies.endsThread(program, call.body())
                            && !takesNextJob(call))
                        || (depth > 1 && isClearedByCallers(call.body(), slot, depth - 1)));
  }

  /** A thread that serves a queue is a pool of one. */
  private static boolean takesNextJob(Call call) {
    return Values.derives(
        call.result(),
        part ->
            part instanceof Value.Result job
                && Set.of("take", "poll", "accept", "receive").contains(job.call().name()));
  }

  private static boolean isPartOf(Body helper, Body caller) {
    return !helper.isLambda()
        && helper.method().isPrivate()
        && helper.method().owner().name().equals(caller.method().owner().name());
  }

  /** Whether a helper that runs a callback clears the slot however the callback ends. */
  private boolean isClearedByRunner(Call runner, Slot slot) {
    Callees callees = Callees.of(program);
    List<Call> runs =
        callees.of(runner).stream()
            .flatMap(helper -> helper.calls().stream())
            .filter(
                call ->
                    call.receiver() instanceof Value.Parameter
                        && callees.isFunctionCall(call.target()))
            .toList();
    return !runs.isEmpty() && runs.stream().allMatch(run -> isClearedAfter(run, slot));
  }

  private boolean isClearedAfter(Call call, Slot slot) {
    Set<String> labels = scopes.opened(call.body());
    if (!labels.isEmpty() && scopes.isClosedByPair(call.body().method(), labels, slot)) {
      return true;
    }
    Predicate<Call> clears =
        other ->
            other.site().inFinally()
                && Stream.concat(accesses.clears(other).stream(), accesses.writes(other).stream())
                    .anyMatch(slot::overlaps);
    if (call.body().calls().stream().noneMatch(clears)) {
      return false;
    }
    Resource resource =
        new Resource() {
          @Override
          public Action on(Call other) {
            return other.equals(call)
                ? Action.ACQUIRE
                : clears.test(other) ? Action.RELEASE : Action.NONE;
          }

          /** The callee may bind under the same setting as the caller clears. */
          @Override
          public boolean isTrueWhileHeld(Value value) {
            return value instanceof Value.Field field && field.type().equals("Z");
          }
        };
    Trace trace = Exits.trace(program, call.body(), resource);
    return trace.leaks().isEmpty() || trace.repeated().contains(call);
  }

  /**
   * Whether a filter amends what another has bound: it starts by reading the holder, and that other
   * filter clears the slot in a finally block.
   */
  boolean isClosedByOuterFilter(Call bind, Slot slot) {
    MethodInfo filter = bind.body().method();
    FieldInfo field = slot.variable() instanceof Value.Field named ? program.field(named) : null;
    if (field == null
        || !isFilter(filter)
        || bind.body().calls().stream()
            .noneMatch(
                call ->
                    call.index() < bind.index()
                        && call.target().owner().equals(bind.target().owner())
                        && !accesses.reads(call).isEmpty())) {
      return false;
    }
    return Clearers.of(program).usesOf(field).stream()
        .filter(use -> use instanceof Call remove && !accesses.clears(remove).isEmpty())
        .flatMap(remove -> Callees.of(program).callersOf(remove.body().method()).stream())
        .anyMatch(
            clear ->
                clear.site().inFinally()
                    && isFilter(clear.body().method())
                    && !clear.body().method().ref().equals(filter.ref()));
  }

  static boolean isFilter(MethodInfo method) {
    return method.ref().descriptor().contains("/servlet/FilterChain;");
  }
}
