package dev.threadlint.checks.source;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;

/** Works out the texts in an annotation: literals, constants of any class, and their sums. */
final class Constants {
  private final TypeNames names;
  private final Program program;

  Constants(TypeNames names, Program program) {
    this.names = names;
    this.program = program;
  }

  /** The texts that an annotation gives an element. */
  List<String> of(TreePath annotation, String element) {
    List<String> texts = new ArrayList<>();
    for (ExpressionTree argument : ((AnnotationTree) annotation.getLeaf()).getArguments()) {
      AssignmentTree named = argument instanceof AssignmentTree pair ? pair : null;
      if (element.equals(named == null ? "value" : TypeNames.last(named.getVariable()))) {
        ExpressionTree value = named == null ? argument : named.getExpression();
        for (ExpressionTree each :
            value instanceof NewArrayTree array ? array.getInitializers() : List.of(value)) {
          texts.add(text(each, annotation));
        }
      }
    }
    return texts;
  }

  /** What cannot be worked out stays as it is written. */
  private String text(ExpressionTree expression, TreePath scope) {
    if (expression instanceof LiteralTree literal) {
      return String.valueOf(literal.getValue());
    } else if (expression instanceof ParenthesizedTree inner) {
      return text(inner.getExpression(), scope);
    } else if (expression instanceof BinaryTree sum && sum.getKind() == Tree.Kind.PLUS) {
      return text(sum.getLeftOperand(), scope) + text(sum.getRightOperand(), scope);
    }
    String name = TypeNames.last(expression);
    List<String> holders = names.holdersOf(name);
    if (expression instanceof MemberSelectTree select) {
      holders = List.of(names.resolve(select.getExpression(), type -> false));
    } else {
      for (TreePath path = scope; path != null; path = path.getParentPath()) {
        for (Tree member : declaredIn(path.getLeaf())) {
          if (member instanceof VariableTree variable
              && variable.getName().contentEquals(name)
              && variable.getInitializer() != null) {
            return text(variable.getInitializer(), path);
          }
        }
      }
    }
    for (String holder : holders) {
      FieldInfo field = holder.isEmpty() ? null : program.field(holder, name);
      if (field != null && field.constant() != null) {
        return field.constant().toString();
      }
    }
    return expression.toString();
  }

  private static List<? extends Tree> declaredIn(Tree scope) {
    return scope instanceof ClassTree type
        ? type.getMembers()
        : scope instanceof BlockTree block ? block.getStatements() : List.of();
  }
}
