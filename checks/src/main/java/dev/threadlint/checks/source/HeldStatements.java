package dev.threadlint.checks.source;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BindingPatternTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Name;
import org.jspecify.annotations.Nullable;

/**
 * The statements of one block between an acquisition and its release, which can go into a {@code
 * try}: only an exception leads past the release, and no later code needs a name that they declare.
 *
 * @param returned a {@code return local;} after the release, which must go into the {@code try} too
 */
record HeldStatements(StatementTree first, TreePath release, @Nullable StatementTree returned) {
  private static final Set<Tree.Kind> LOOPS =
      EnumSet.of(
          Tree.Kind.FOR_LOOP,
          Tree.Kind.ENHANCED_FOR_LOOP,
          Tree.Kind.WHILE_LOOP,
          Tree.Kind.DO_WHILE_LOOP);

  /** The statements between two calls; null unless they are such. */
  static @Nullable HeldStatements between(TreePath acquisition, boolean attempt, TreePath release) {
    TreePath last = release.getParentPath();
    if (!(last.getLeaf() instanceof ExpressionStatementTree)
        || !(last.getParentPath().getLeaf() instanceof BlockTree block)) {
      return null;
    }
    List<? extends StatementTree> all = block.getStatements();
    int from = firstHeld(acquisition.getParentPath(), attempt, block);
    int to = all.indexOf(last.getLeaf());
    if (from < 0 || from >= to) {
      return null;
    }
    List<? extends StatementTree> held = all.subList(from, to);
    List<? extends StatementTree> later = all.subList(to + 1, all.size());
    Set<String> declared = declaredBy(held);
    Set<String> released = namesIn(List.of(last.getLeaf()));
    boolean returnsLocal =
        later.size() == 1
            && later.get(0) instanceof ReturnTree exit
            && exit.getExpression() instanceof IdentifierTree local
            && declared.contains(local.getName().toString());
    boolean movable =
        held.stream().noneMatch(HeldStatements::jumpsOut)
            && Collections.disjoint(released, declared)
            && Collections.disjoint(released, assignedBy(held))
            && (returnsLocal || Collections.disjoint(namesIn(later), declared));
    return movable
        ? new HeldStatements(held.get(0), last, returnsLocal ? later.get(0) : null)
        : null;
  }

  /** After {@code lock();} or {@code long stamp = lock();}, or inside {@code if (tryLock())}. */
  private static int firstHeld(TreePath around, boolean attempt, BlockTree block) {
    Tree statement = around.getLeaf();
    if (attempt) {
      return statement instanceof ParenthesizedTree
              && around.getParentPath().getLeaf() instanceof IfTree test
              && test.getThenStatement().equals(block)
          ? 0
          : -1;
    }
    int index = block.getStatements().indexOf(statement);
    // In "long stamp = lock(), other = 0;" the next declaration is no statement of its own.
    boolean sharesDeclaration =
        statement instanceof VariableTree stamp
            && index + 1 < block.getStatements().size()
            && block.getStatements().get(index + 1) instanceof VariableTree next
            && next.getModifiers().equals(stamp.getModifiers());
    return index < 0 || sharesDeclaration ? -1 : index + 1;
  }

  private static boolean jumpsOut(StatementTree statement) {
    for (Tree tree : below(List.of(statement))) {
      boolean jumps =
          switch (tree.getKind()) {
            case RETURN, BREAK, CONTINUE, YIELD -> true;
            default -> false;
          };
      if (jumps
          && below(List.of(statement)).stream()
              .noneMatch(
                  around -> isTarget(around, tree) && below(List.of(around)).contains(tree))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isTarget(Tree around, Tree jump) {
    Tree.Kind kind = around.getKind();
    if (kind == Tree.Kind.LAMBDA_EXPRESSION || around instanceof ClassTree) {
      return true;
    }
    Name label =
        jump instanceof BreakTree exit
            ? exit.getLabel()
            : jump instanceof ContinueTree next ? next.getLabel() : null;
    if (label != null) {
      return around instanceof LabeledStatementTree named && named.getLabel().equals(label);
    }
    return switch (jump.getKind()) {
      case BREAK -> LOOPS.contains(kind) || kind == Tree.Kind.SWITCH;
      case CONTINUE -> LOOPS.contains(kind);
      case YIELD -> kind == Tree.Kind.SWITCH_EXPRESSION;
      default -> false;
    };
  }

  /** A pattern's variable can outlive its statement: {@code if (!(o instanceof T t)) throw …;}. */
  private static Set<String> declaredBy(List<? extends StatementTree> statements) {
    Set<String> names = new HashSet<>();
    for (Tree tree : below(statements)) {
      if (tree instanceof BindingPatternTree pattern) {
        names.add(pattern.getVariable().getName().toString());
      } else if (tree instanceof VariableTree local && statements.contains(local)) {
        names.add(local.getName().toString());
      } else if (tree instanceof ClassTree type && statements.contains(type)) {
        names.add(type.getSimpleName().toString());
      }
    }
    return names;
  }

  private static Set<String> assignedBy(List<? extends StatementTree> statements) {
    List<Tree> targets = new ArrayList<>();
    for (Tree tree : below(statements)) {
      if (tree instanceof AssignmentTree assignment) {
        targets.add(assignment.getVariable());
      } else if (tree instanceof CompoundAssignmentTree assignment) {
        targets.add(assignment.getVariable());
      } else if (tree instanceof UnaryTree step && tree.getKind().name().endsWith("CREMENT")) {
        targets.add(step.getExpression());
      }
    }
    targets.removeIf(target -> !(target instanceof IdentifierTree));
    return namesIn(targets);
  }

  private static Set<String> namesIn(List<? extends Tree> trees) {
    Set<String> names = new HashSet<>();
    for (Tree tree : below(trees)) {
      if (tree instanceof IdentifierTree name) {
        names.add(name.getName().toString());
      }
    }
    return names;
  }

  /** These trees and all that they contain. */
  private static List<Tree> below(List<? extends Tree> trees) {
    List<Tree> all = new ArrayList<>();
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        if (tree != null) {
          all.add(tree);
        }
        return super.scan(tree, null);
      }
    }.scan(trees, null);
    return all;
  }
}
