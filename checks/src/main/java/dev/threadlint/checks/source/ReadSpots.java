package dev.threadlint.checks.source;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a field is read. Each spot spans its statement, to the end of the whole expression.
 */
final class ReadSpots extends TreePathScanner<@Nullable Void, @Nullable Void> {
  private final ParsedSource source;
  private final String field;
  private final List<Spot> spots = new ArrayList<>();

  /** The tree in which a local hides the field, from the local's declaration on. */
  private @Nullable Tree hiddenIn;

  private ReadSpots(ParsedSource source, String field) {
    this.source = source;
    this.field = field;
  }

  /** The reads of fields of one name, in the order in which they run. */
  static List<Spot> of(ParsedSource source, String field) {
    ReadSpots scanner = new ReadSpots(source, field);
    scanner.scan(source.tree(), null);
    return scanner.spots;
  }

  @Override
  public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
    super.scan(tree, null);
    if (tree != null && tree.equals(hiddenIn)) {
      hiddenIn = null;
    }
    return null;
  }

  @Override
  public @Nullable Void visitVariable(VariableTree node, @Nullable Void unused) {
    Tree scope = getCurrentPath().getParentPath().getLeaf();
    if (hiddenIn == null && node.getName().contentEquals(field) && !(scope instanceof ClassTree)) {
      hiddenIn = scope;
    }
    return super.visitVariable(node, null);
  }

  @Override
  public @Nullable Void visitIdentifier(IdentifierTree node, @Nullable Void unused) {
    if (hiddenIn == null && node.getName().contentEquals(field)) {
      add(node);
    }
    return null;
  }

  @Override
  public @Nullable Void visitMemberSelect(MemberSelectTree node, @Nullable Void unused) {
    super.visitMemberSelect(node, null);
    if (node.getIdentifier().contentEquals(field)) {
      add(node);
    }
    return null;
  }

  private void add(Tree name) {
    TreePath path = getCurrentPath();
    Tree parent = path.getParentPath().getLeaf();
    if (!source.isWritten(name)
        || (parent instanceof AssignmentTree store && store.getVariable().equals(name))
        || (parent instanceof MethodInvocationTree call && call.getMethodSelect().equals(name))) {
      return;
    }
    TreePath whole = path;
    while (whole.getParentPath().getLeaf() instanceof ExpressionTree outer
        && !(outer instanceof LambdaExpressionTree)) {
      whole = whole.getParentPath();
    }
    Tree around = whole.getParentPath().getLeaf();
    boolean startsLine = around instanceof StatementTree || around instanceof LambdaExpressionTree;
    int from = source.start(startsLine && source.isWritten(around) ? around : name);
    int to = Math.max(source.end(whole.getLeaf()), source.end(name)) - 1;
    TreePath member = null;
    int lambdas = 0;
    for (TreePath up = path;
        up != null && !(up.getLeaf() instanceof ClassTree);
        up = up.getParentPath()) {
      lambdas += up.getLeaf() instanceof LambdaExpressionTree ? 1 : 0;
      member = up;
    }
    spots.add(
        new Spot(path, source.start(name), 0, source.line(from), source.line(to), member, lambdas));
  }
}
