package dev.threadlint.checks.facts.tree;

import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.TreeInfo;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Puts the {@code close()} of each resource of a {@code try} on every way out of its block. The
 * dataflow library leaves those calls out.
 */
final class ResourceCloses {
  private final Flow flow;
  private final Map<Flow.Node, Tree> trees;

  /** {@code trees} has the tree of each node that is a step or an assignment. */
  ResourceCloses(Flow flow, Map<Flow.Node, Tree> trees) {
    this.flow = flow;
    this.trees = trees;
  }

  /** The steps come in the order of the code, and so the innermost resource first. */
  void add(List<Step> steps) {
    for (Step step : steps) {
      TreePath path = TreeFile.pathOf(step);
      if (step instanceof Call
          && path.getParentPath().getLeaf() instanceof JCTree.JCTry statement) {
        add(step, (JCTree) path.getLeaf(), statement);
      }
    }
  }

  private void add(Step close, JCTree resource, JCTree.JCTry statement) {
    int next = statement.resources.indexOf(resource) + 1;
    int from =
        TreeInfo.getStartPos(
            next < statement.resources.size() ? statement.resources.get(next) : statement.body);
    int to = TreeInfo.endPos(statement.body);
    Set<Flow.Node> inside = new LinkedHashSet<>();
    Flow.Node opening = null;
    for (Flow.Node node : flow.nodes()) {
      JCTree tree = (JCTree) trees.get(node);
      if (tree != null && (tree.equals(resource) || (from <= tree.pos && tree.pos <= to))) {
        inside.add(node);
      } else if (tree != null
          && node.step instanceof Call
          && statement.pos < tree.pos
          && tree.pos < from) {
        opening = node;
      }
    }
    if (opening == null) {
      opening = inside.stream().filter(node -> node.step instanceof Call).findFirst().orElse(null);
    }
    // Closing fails to the same handlers as opening does.
    List<Flow.Node> onException = List.copyOf(opening == null ? List.of() : opening.onException);
    List<Flow.Node> onError = List.copyOf(opening == null ? List.of() : opening.onError);
    addJunctions(inside);
    Map<Flow.Node, Flow.Node> closesBefore = new HashMap<>();
    for (Flow.Node node : inside) {
      for (List<Flow.Node> edges : List.of(node.next, node.onException, node.onError)) {
        for (int i = 0; i < edges.size(); i++) {
          Flow.Node target = edges.get(i);
          if (!inside.contains(target)) {
            if (!closesBefore.containsKey(target)) {
              Flow.Node closing = flow.add();
              closing.step = close;
              // The dataflow library rethrows as Throwable, which no catch of Exception takes.
              boolean rethrown = node.onException.contains(target) && !onException.isEmpty();
              closing.next.addAll(rethrown ? onException : List.of(target));
              closing.onException.addAll(onException);
              closing.onError.addAll(onError);
              closesBefore.put(target, closing);
            }
            edges.set(i, closesBefore.get(target));
          }
        }
      }
    }
    closesBefore.values().forEach(node -> trees.put(node, resource));
  }

  /** A junction or test has no tree. It is inside if it lies between two nodes that are. */
  private void addJunctions(Set<Flow.Node> inside) {
    Set<Flow.Node> following = new LinkedHashSet<>();
    Deque<Flow.Node> open = new ArrayDeque<>(inside);
    while (!open.isEmpty()) {
      for (Flow.Node next : successors(open.pop())) {
        if (!trees.containsKey(next) && following.add(next)) {
          open.push(next);
        }
      }
    }
    for (int before = -1; before != inside.size(); ) {
      before = inside.size();
      for (Flow.Node junction : following) {
        if (!Collections.disjoint(inside, junction.next)) {
          inside.add(junction);
        }
      }
    }
  }

  private static List<Flow.Node> successors(Flow.Node node) {
    return Stream.of(node.next, node.onException, node.onError).flatMap(List::stream).toList();
  }
}
