package dev.threadlint.checks.analysis.exits;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.calls.Throwing;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the exceptions that keep a body from a call which it would otherwise make. */
public final class Skips {
  private static final Set<String> HARMLESS = Set.of("poll", "peek", "clear");

  private Skips() {}

  /**
   * The first call or {@code throw} whose exception skips {@code goal}, or null. Errors do not
   * count, so catching {@code Exception} before the goal is enough.
   *
   * @param equivalents the calls that do what the goal does, and the goal itself
   */
  public static @Nullable Step byException(Program program, Call goal, List<Call> equivalents) {
    Flow flow = goal.body().flow();
    Step first = null;
    for (Flow.Node node : walk(List.of(flow.entry()), equivalents)) {
      Step step = node.step;
      if (step == null
          || step.index() >= goal.index()
          || equivalents.contains(step)
          || (first != null && first.index() <= step.index())
          || (step instanceof Call call && !isLikelyToThrow(program, call))) {
        continue;
      }
      Set<Flow.Node> afterwards = walk(node.onException, equivalents);
      boolean handled = step instanceof Call call && throwsOnlyWhatIsCaught(program, call);
      if (afterwards.contains(flow.exit()) || (!handled && afterwards.contains(flow.failure()))) {
        first = step;
      }
    }
    return first;
  }

  /** Whether the body can return after a call, and make none of {@code others} on the way. */
  public static boolean returnsAfter(Call call, List<Call> others) {
    Flow flow = call.body().flow();
    return flow.nodes().stream()
        .anyMatch(node -> call.equals(node.step) && walk(node.next, others).contains(flow.exit()));
  }

  /** Logging and emptying a collection do not fail, nor does a helper that catches everything. */
  private static boolean isLikelyToThrow(Program program, Call call) {
    if (!Throwing.of(program).canThrow(call)
        || call.target().owner().endsWith("Logger")
        || (HARMLESS.contains(call.name())
            && call.arguments().isEmpty()
            && call.target().owner().startsWith("java/util/"))) {
      return false;
    }
    List<Body> targets = program.roles(call).isEmpty() ? Callees.of(program).of(call) : List.of();
    return targets.isEmpty() || !targets.stream().allMatch(target -> catchesAll(program, target));
  }

  private static boolean catchesAll(Program program, Body body) {
    return body.steps(Step.Kind.THROW).isEmpty()
        && body.calls().stream()
            .allMatch(
                call ->
                    call.site().caught().contains("java/lang/Exception")
                        || call.site().caught().contains("java/lang/Throwable")
                        || !Throwing.of(program).canThrow(call)
                        || body.flow().isHandler(call));
  }

  private static boolean throwsOnlyWhatIsCaught(Program program, Call call) {
    return (program.is(call, Role.SLEEP) || program.is(call, Role.WAIT))
        && call.site().caught().contains("java/lang/InterruptedException");
  }

  /** The nodes that are reached with no further call failing, up to the calls of {@code ends}. */
  static Set<Flow.Node> walk(List<Flow.Node> starts, List<Call> ends) {
    Set<Flow.Node> reached = new HashSet<>();
    Deque<Flow.Node> open = new ArrayDeque<>(starts);
    while (!open.isEmpty()) {
      Flow.Node node = open.pop();
      Step step = node.step;
      if (reached.add(node) && (step == null || !ends.contains(step))) {
        open.addAll(step != null && step.kind() == Step.Kind.THROW ? node.onException : node.next);
      }
    }
    return reached;
  }
}
