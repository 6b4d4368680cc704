package dev.threadlint.checks.rules.lockorder;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Splits a graph into its strongly connected components, in linear time and with no recursion. */
final class Components {
  private Components() {}

  /** A node of the graph. */
  static class Node {
    final List<Node> next = new ArrayList<>(2);

    /** The node that stands for its component, once that is known. */
    @Nullable Node component;

    private int index;
    private int low;
    private int position;

    /** Whether each of the two nodes leads to the other. */
    final boolean isWith(Node other) {
      return Objects.equals(component, other.component);
    }
  }

  /** Sets the component of every node that can be reached from these. */
  static void find(Collection<? extends Node> starts) {
    Deque<Node> path = new ArrayDeque<>();
    Deque<Node> unplaced = new ArrayDeque<>();
    int count = 0;
    for (Node start : starts) {
      if (start.index == 0) {
        path.push(start);
      }
      while (!path.isEmpty()) {
        Node node = path.element();
        if (node.index == 0) {
          node.index = ++count;
          node.low = count;
          unplaced.push(node);
        }
        if (node.position == node.next.size()) {
          path.pop();
          while (node.low == node.index && node.component == null) {
            unplaced.pop().component = node;
          }
          continue;
        }
        Node next = node.next.get(node.position);
        if (next.index == 0) {
          path.push(next);
        } else {
          node.low = next.component == null ? Math.min(node.low, next.low) : node.low;
          node.position++;
        }
      }
    }
  }
}
