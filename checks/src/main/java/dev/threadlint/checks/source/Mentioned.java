package dev.threadlint.checks.source;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The variables and methods that code names. Of {@code a.b.c} that is only {@code c}. */
final class Mentioned extends TreeScanner<@Nullable Void, @Nullable Void> {
  private final List<String> names = new ArrayList<>();

  private Mentioned() {}

  /** The first name in a tree; empty if there is none. */
  static String first(Tree tree) {
    List<String> names = in(tree);
    return names.isEmpty() ? "" : names.get(0);
  }

  /**
   * The {@code if} whose condition has an expression, or the local that it is stored in; or null.
   */
  static @Nullable TreePath testOf(TreePath expression) {
    String local = "";
    TreePath path = expression;
    for (; path.getLeaf() instanceof ExpressionTree; path = path.getParentPath()) {
      if (path.getLeaf() instanceof AssignmentTree store) {
        local = first(store.getVariable());
      }
    }
    if (path.getLeaf() instanceof IfTree) {
      return path;
    } else if (path.getLeaf() instanceof VariableTree declared) {
      local = declared.getName().toString();
    }
    if (path.getParentPath().getLeaf() instanceof BlockTree block) {
      List<? extends StatementTree> all = block.getStatements();
      for (StatementTree later : all.subList(all.indexOf(path.getLeaf()) + 1, all.size())) {
        if (later instanceof IfTree test && in(test.getCondition()).contains(local)) {
          return new TreePath(path.getParentPath(), test);
        }
      }
    }
    return null;
  }

  private static List<String> in(Tree tree) {
    Mentioned scanner = new Mentioned();
    scanner.scan(tree, null);
    return scanner.names;
  }

  @Override
  public @Nullable Void visitIdentifier(IdentifierTree node, @Nullable Void unused) {
    names.add(node.getName().toString());
    return null;
  }

  @Override
  public @Nullable Void visitMemberSelect(MemberSelectTree node, @Nullable Void unused) {
    names.add(node.getIdentifier().toString());
    return null;
  }

  @Override
  public @Nullable Void visitTypeCast(TypeCastTree node, @Nullable Void unused) {
    return scan(node.getExpression(), null);
  }

  @Override
  public @Nullable Void visitNewClass(NewClassTree node, @Nullable Void unused) {
    return scan(node.getArguments(), null);
  }
}
