package dev.threadlint.checks.facts.tree;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreeScanner;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.tree.JCTree;
import dev.threadlint.checks.facts.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What each local variable may hold at the point that a scan has reached. */
final class Locals {
  private final Map<Symbol, Value> values;

  /** For each branch being scanned, what the variables that it assigns held before it. */
  private final Deque<Map<Symbol, Value>> branches = new ArrayDeque<>();

  Locals(Map<Symbol, Value> captured) {
    this.values = new HashMap<>(captured);
  }

  Map<Symbol, Value> all() {
    return values;
  }

  @Nullable Value get(Symbol local) {
    return values.get(local);
  }

  void set(Symbol local, Value value) {
    Value earlier = values.put(local, value);
    if (earlier != null && !branches.isEmpty()) {
      branches.element().putIfAbsent(local, earlier);
    }
  }

  /** Starts code that may be skipped. */
  void enterBranch() {
    branches.push(new HashMap<>());
  }

  /** Ends such code: each variable now holds what it did before or after it. */
  void leaveBranch() {
    branches
        .pop()
        .forEach(
            (local, earlier) -> {
              Value later = Objects.requireNonNull(values.put(local, earlier));
              set(local, Value.either(List.of(earlier, later)));
            });
  }

  /** Scans two branches of which one runs: what both assign no longer holds its earlier value. */
  void eitherOf(Runnable first, Runnable second) {
    Map<Symbol, Value> assigned = scanApart(first);
    Map<Symbol, Value> other = scanApart(second);
    assigned.forEach(
        (local, value) -> {
          Value alternative = other.remove(local);
          set(
              local,
              Value.either(
                  alternative == null
                      ? List.of(Objects.requireNonNull(get(local)), value)
                      : List.of(value, alternative)));
        });
    other.forEach(
        (local, value) ->
            set(local, Value.either(List.of(Objects.requireNonNull(get(local)), value))));
  }

  /** Scans a branch, undoes its assignments and returns them. */
  private Map<Symbol, Value> scanApart(Runnable branch) {
    enterBranch();
    branch.run();
    Map<Symbol, Value> assigned = branches.pop();
    assigned.replaceAll((local, earlier) -> Objects.requireNonNull(values.put(local, earlier)));
    return assigned;
  }

  /** Starts a loop: a variable that it assigns may hold something from an earlier round. */
  void enterLoop(Tree loop) {
    enterBranch();
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitAssignment(AssignmentTree node, @Nullable Void unused) {
        blur(node.getVariable());
        return super.visitAssignment(node, null);
      }

      @Override
      public @Nullable Void visitCompoundAssignment(
          CompoundAssignmentTree node, @Nullable Void unused) {
        blur(node.getVariable());
        return super.visitCompoundAssignment(node, null);
      }

      @Override
      public @Nullable Void visitUnary(UnaryTree node, @Nullable Void unused) {
        if (StepReader.changesOperand(node)) {
          blur(node.getExpression());
        }
        return super.visitUnary(node, null);
      }
    }.scan(loop, null);
  }

  private void blur(Tree variable) {
    if (variable instanceof JCTree.JCIdent name) {
      Value now = values.get(name.sym);
      if (now != null) {
        set(
            name.sym,
            Value.either(List.of(now, new Value.Opaque(name.sym, now.type(), List.of()))));
      }
    }
  }
}
