package dev.threadlint.checks.rules.lockorder;

import dev.threadlint.checks.analysis.locks.Holds;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.program.Implementations;
import dev.threadlint.checks.program.Mentions;
import dev.threadlint.checks.program.MethodTable;
import dev.threadlint.checks.program.Program;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Which methods can come to take a lock, at any depth of calls. It reads outlines alone. */
final class Lockers {
  private final Program program;
  private final MethodTable<Node> nodes;

  private static final class Node {
    final MethodRef ref;
    final List<Node> callers = new ArrayList<>(1);
    boolean locks;

    Node(MethodRef ref) {
      this.ref = ref;
    }
  }

  Lockers(Program program) {
    this.program = program;
    this.nodes = new MethodTable<>(program);
  }

  /** Whether a call of this method may run a function, whose code the method does not tell. */
  boolean mayRunFunction(MethodRef ref) {
    String type = ref.owner();
    return type.equals("java/lang/Runnable")
        || (type.startsWith("java/util/function/") && type.endsWith("Consumer"))
        || (program.isOwn(type) && !Mentions.of(program).withLambdaOf(type).isEmpty());
  }

  /** Whether a call of this method can come to take a lock. */
  boolean includes(MethodRef ref) {
    Deque<Node> open = new ArrayDeque<>();
    Node asked = node(ref, open);
    while (!open.isEmpty()) {
      read(open.pop(), open);
    }
    return asked.locks;
  }

  private Node node(MethodRef ref, Deque<Node> open) {
    Node node = nodes.get(ref);
    if (node == null) {
      node = new Node(ref);
      nodes.put(ref, node);
      open.push(node);
    }
    return node;
  }

  private void read(Node node, Deque<Node> open) {
    if (mayRunFunction(node.ref)) {
      mark(node);
      return;
    }
    List<MethodInfo> methods =
        program.isOwn(node.ref.owner()) && !node.ref.isConstructor()
            ? Implementations.of(program).of(node.ref)
            : List.of();
    for (MethodInfo method : methods) {
      if (Holds.anyIn(program, method)) {
        mark(node);
        return;
      }
      for (MethodRef call : method.outline().calls()) {
        Node callee = node(call, open);
        if (callee.locks) {
          mark(node);
          return;
        }
        callee.callers.add(node);
      }
    }
  }

  private static void mark(Node locker) {
    Deque<Node> open = new ArrayDeque<>(List.of(locker));
    while (!open.isEmpty()) {
      Node node = open.pop();
      if (!node.locks) {
        node.locks = true;
        open.addAll(node.callers);
      }
    }
  }
}
