package dev.threadlint.checks.analysis.threads;

import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Where control can go in a {@link Flow} while nothing is thrown. */
final class Paths {
  private Paths() {}

  /** A node and those that can follow it. */
  static Set<Flow.Node> from(Flow.Node start) {
    return from(List.of(start), node -> true);
  }

  /** The nodes that are reached from these, going on only from those that pass a test. */
  static Set<Flow.Node> from(List<Flow.Node> starts, Predicate<Flow.Node> passable) {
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
  static boolean repeats(Flow.Node node) {
    return from(node.next, other -> true).contains(node);
  }

  /** Whether a step can follow itself. */
  static boolean repeats(Step step) {
    return step.body().flow().after(step).contains(step);
  }
}
