package dev.threadlint.checks.analysis.reach;

import dev.threadlint.checks.facts.Flow;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** The loops of a control-flow graph. */
final class Loops {
  /** The nodes of each loop, by the node at its head. */
  private final Map<Flow.Node, BitSet> loops = new HashMap<>();

  private record Visit(Flow.Node node, Iterator<Flow.Node> successors) {
    Visit(Flow.Node node) {
      this(node, Edges.after(node).iterator());
    }
  }

  Loops(Flow flow, Edges edges) {
    BitSet seen = new BitSet();
    BitSet onPath = new BitSet();
    Deque<Visit> path = new ArrayDeque<>(List.of(new Visit(flow.entry())));
    while (!path.isEmpty()) {
      Visit visit = path.element();
      if (!visit.successors.hasNext()) {
        onPath.clear(path.pop().node.id);
        continue;
      }
      Flow.Node next = visit.successors.next();
      if (onPath.get(next.id)) {
        BitSet head = new BitSet();
        head.set(next.id);
        BitSet loop = edges.leadingTo(List.of(visit.node), head, true);
        loop.or(loops.getOrDefault(next, head));
        loops.put(next, loop);
      } else if (!seen.get(next.id)) {
        seen.set(next.id);
        onPath.set(next.id);
        path.push(new Visit(next));
      }
    }
  }

  /** Whether going from a test to {@code taken} stays in a loop that its other outcome leaves. */
  boolean goesRound(Flow.Node test, Flow.Node taken) {
    for (BitSet loop : loops.values()) {
      if (loop.get(test.id) && loop.get(taken.id)) {
        for (Flow.Node other : test.next) {
          if (!loop.get(other.id)) {
            return true;
          }
        }
      }
    }
    return false;
  }
}
