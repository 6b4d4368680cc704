package dev.threadlint.checks.analysis.flow;

import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Where control can go in a {@link Flow} while nothing is thrown. */
public final class NormalPaths {
  private NormalPaths() {}

  /** A node and those that can follow it. */
  public static Set<Flow.Node> from(Flow.Node start) {
    return from(List.of(start), node -> true);
  }

  /** The nodes that are reached from these, going on only from those that pass a test. */
  public static Set<Flow.Node> from(List<Flow.Node> starts, Predicate<Flow.Node> passable) {
    Set<Flow.Node> reached = new LinkedHashSet<>();
    Deque<Flow.Node> open = new ArrayDeque<>(starts);
    while (!open.isEmpty()) {
      Flow.Node node = open.pop();
      if (reached.add(node) && passable.test(node)) {
        open.addAll(node.next);
      }
    }
    return reached;
  }

  /** Whether a node can follow itself. */
  public static boolean repeats(Flow.Node node) {
    return from(node.next, other -> true).contains(node);
  }

  /** Whether a step can follow itself. */
  public static boolean repeats(Step step) {
    return step.body().flow().after(step).contains(step);
  }

  /** Whether the body can return after a step. */
  public static boolean leadsToReturn(Step step) {
    Flow flow = step.body().flow();
    return flow.nodes().stream()
        .anyMatch(node -> step.equals(node.step) && from(node).contains(flow.exit()));
  }

  /** Whether a test chooses between two steps, anew in each round of a loop. */
  public static boolean areAlternatives(Step left, Step right) {
    for (Flow.Node node : left.body().flow().nodes()) {
      if (node.test
          && decides(node, left)
          && decides(node, right)
          && leadsTo(node, 0, left) != leadsTo(node, 0, right)) {
        return true;
      }
    }
    return false;
  }

  /** Whether just one branch of a test reaches a step. */
  public static boolean decides(Flow.Node test, Step step) {
    return leadsTo(test, 0, step) != leadsTo(test, 1, step);
  }

  /** Whether a branch reaches a step before a loop brings it back to its test. */
  private static boolean leadsTo(Flow.Node test, int branch, Step step) {
    return from(List.of(test.next.get(branch)), node -> !node.equals(test)).stream()
        .anyMatch(node -> step.equals(node.step));
  }
}
