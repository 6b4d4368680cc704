package dev.threadlint.checks.facts.tree;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.tools.javac.code.Symbol.ClassSymbol;
import com.sun.tools.javac.code.Symbol.VarSymbol;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.TreeInfo;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Value;
import java.util.List;
import java.util.Objects;
import org.checkerframework.errorprone.dataflow.cfg.node.LocalVariableNode;
import org.checkerframework.errorprone.dataflow.cfg.node.MethodInvocationNode;
import org.checkerframework.errorprone.dataflow.cfg.node.Node;
import org.checkerframework.errorprone.dataflow.cfg.node.TernaryExpressionNode;
import org.jspecify.annotations.Nullable;

/** Reads expressions as truths, so that {@code x}, {@code x != null} and {@code x > 0} are one. */
final class TreeTruths {
  static final Flow.Truth TRUE = new Flow.Truth(new Value.Constant(1), null, false);

  private final TreeBody body;

  TreeTruths(TreeBody body) {
    this.body = body;
  }

  /** Whether constants decide a condition. The compiler writes no code for the other side. */
  static boolean isAlways(Tree condition, boolean outcome) {
    JCTree tree = TreeInfo.skipParens((JCTree) condition);
    if (tree.type != null && (tree.type.isTrue() || tree.type.isFalse())) {
      return tree.type.isTrue() == outcome;
    } else if (tree.getKind() == Tree.Kind.LOGICAL_COMPLEMENT) {
      return isAlways(((UnaryTree) tree).getExpression(), !outcome);
    }
    Tree.Kind decidedByOneSide = outcome ? Tree.Kind.CONDITIONAL_OR : Tree.Kind.CONDITIONAL_AND;
    return tree.getKind() == decidedByOneSide
        && (isAlways(((BinaryTree) tree).getLeftOperand(), outcome)
            || isAlways(((BinaryTree) tree).getRightOperand(), outcome));
  }

  Flow.Truth unknown(Object origin) {
    return new Flow.Truth(new Value.Opaque(origin, "", List.of()), null, false);
  }

  Flow.Truth of(Node node) {
    Tree tree = node.getTree();
    if (node instanceof TernaryExpressionNode choice) {
      return local(choice.getTernaryExpressionVar(), body.values.get(tree));
    } else if (tree != null && body.values.get(tree) != null) {
      return of(tree);
    } else if (node instanceof LocalVariableNode local) {
      return local(local, null);
    } else if (node instanceof MethodInvocationNode unboxing
        && unboxing.getTarget().getMethod().getSimpleName().contentEquals("booleanValue")) {
      return of(unboxing.getTarget().getReceiver());
    }
    return unknown(new Object());
  }

  private Flow.Truth local(LocalVariableNode local, @Nullable Value value) {
    Object variable = local.getElement();
    return new Flow.Truth(value == null ? unknown(variable).value() : value, variable, false);
  }

  private Flow.Truth of(Tree written) {
    JCTree tree = TreeInfo.skipParens((JCTree) written);
    Value value = Objects.requireNonNullElse(body.values.get(written), unknown(written).value());
    if (tree instanceof JCTree.JCAssign assignment) {
      return new Flow.Truth(value, of(assignment.lhs).local(), false);
    }
    if (tree instanceof JCTree.JCBinary comparison) {
      Flow.Truth compared = of(comparison);
      if (compared != null) {
        return compared;
      }
    }
    boolean local =
        tree instanceof JCTree.JCIdent name
            && name.sym instanceof VarSymbol
            && !(name.sym.owner instanceof ClassSymbol)
            && tree.type.constValue() == null;
    return new Flow.Truth(value, local ? TreeInfo.symbol(tree) : null, false);
  }

  private Flow.@Nullable Truth of(JCTree.JCBinary comparison) {
    boolean flipped = isLiteral(comparison.lhs);
    JCTree literal = flipped ? comparison.lhs : comparison.rhs;
    if (!isLiteral(literal) || !(body.values.get(literal) instanceof Value.Constant constant)) {
      return null;
    }
    Flow.Truth operand = of((Tree) (flipped ? comparison.rhs : comparison.lhs));
    boolean isTrue =
        literal.type.hasTag(com.sun.tools.javac.code.TypeTag.BOOLEAN) && constant.truthy();
    if (constant.truthy() && !isTrue) {
      return null;
    }
    return switch (comparison.getKind()) {
      case NOT_EQUAL_TO -> isTrue ? operand.not() : operand;
      case EQUAL_TO -> isTrue ? operand : operand.not();
      case GREATER_THAN -> flipped ? null : operand;
      case LESS_THAN_EQUAL -> flipped ? null : operand.not();
      default -> null;
    };
  }

  private static boolean isLiteral(JCTree tree) {
    return tree instanceof LiteralTree || tree.type.constValue() != null;
  }
}
