package dev.threadlint.checks.analysis.reach;

import dev.threadlint.checks.facts.Flow;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** The edges of a control-flow graph, for walking it backwards. */
final class Edges {
  private final List<List<Flow.Node>> before = new ArrayList<>();

  Edges(Flow flow) {
    for (int i = 0; i < flow.nodes().size(); i++) {
      before.add(new ArrayList<>(1));
    }
    for (Flow.Node node : flow.nodes()) {
      for (Flow.Node next : after(node)) {
        before.get(next.id).add(node);
      }
    }
  }

  /** Where a node leads, with or without an exception. */
  static List<Flow.Node> after(Flow.Node node) {
    if (node.onException.isEmpty() && node.onError.isEmpty()) {
      return node.next;
    }
    List<Flow.Node> all = new ArrayList<>(node.next);
    all.addAll(node.onException);
    all.addAll(node.onError);
    return all;
  }

  /** The nodes that lead straight to one, with or without an exception. */
  List<Flow.Node> before(Flow.Node node) {
    return before.get(node.id);
  }

  /** The ids of the nodes from which a path leads to one of {@code ends}, past no closed node. */
  BitSet leadingTo(List<Flow.Node> ends, BitSet closed, boolean exceptions) {
    BitSet found = new BitSet();
    Deque<Flow.Node> open = new ArrayDeque<>(ends);
    while (!open.isEmpty()) {
      Flow.Node node = open.pop();
      if (!found.get(node.id) && !closed.get(node.id)) {
        found.set(node.id);
        for (Flow.Node earlier : before(node)) {
          if (exceptions || earlier.next.contains(node)) {
            open.push(earlier);
          }
        }
      }
    }
    return found;
  }
}
