package dev.threadlint.checks.analysis.exits;

import dev.threadlint.checks.analysis.calls.Throwing;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.program.Program;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the exceptions that keep a body from a call which it would otherwise make.
 *
 * <pre>{@code
 * upload(part);     // if this throws,
 * done.countDown(); // this is skipped
 * }</pre>
 */
public final class SkippedCalls {
  private SkippedCalls() {}

  /**
   * The first call or {@code throw} whose exception skips {@code goal}, a shown one if there is
   * any; or null. Errors do not count, so catching {@code Exception} before the goal is enough.
   *
   * @param equivalents the calls that do what the goal does, and the goal itself
   */
  public static @Nullable Leak byException(Program program, Call goal, List<Call> equivalents) {
    Flow flow = goal.body().flow();
    List<Flow.Node> before = new ArrayList<>(walk(List.of(flow.entry()), equivalents));
    before.sort(Comparator.comparingInt(node -> node.step == null ? -1 : node.step.index()));
    Leak suspected = null;
    for (Flow.Node node : before) {
      Step step = node.step;
      if (step == null
          || step.index() >= goal.index()
          || equivalents.contains(step)
          || (step instanceof Call call && !Throwing.of(program).canThrow(call))) {
        continue;
      }
      Set<Flow.Node> afterwards = walk(node.onException, equivalents);
      boolean swallowed = afterwards.contains(flow.exit());
      if (swallowed || afterwards.contains(flow.failure())) {
        boolean handled = swallowed || afterwards.stream().anyMatch(SkippedCalls::isThrow);
        Leak leak =
            new Leak(goal, Leak.Exit.EXCEPTION, step, Thrower.evidence(program, step, handled));
        if (leak.evidence().isShown()) {
          return leak;
        }
        suspected = suspected == null ? leak : suspected;
      }
    }
    return suspected;
  }

  private static boolean isThrow(Flow.Node node) {
    return node.step != null && node.step.kind() == Step.Kind.THROW;
  }

  /** The nodes that are reached with no further call failing, up to the calls of {@code ends}. */
  static Set<Flow.Node> walk(List<Flow.Node> starts, List<Call> ends) {
    Set<Flow.Node> reached = new HashSet<>();
    Deque<Flow.Node> open = new ArrayDeque<>(starts);
    while (!open.isEmpty()) {
      Flow.Node node = open.pop();
      if (reached.add(node) && (node.step == null || !ends.contains(node.step))) {
        open.addAll(isThrow(node) ? node.onException : node.next);
      }
    }
    return reached;
  }
}
