package dev.threadlint.checks.facts.tree;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.SynchronizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePathScanner;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.TreeInfo;
import dev.threadlint.checks.facts.Site;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the reads of fields in a body whose steps are known. Their sites tell only the monitors.
 */
final class FieldReads extends TreePathScanner<@Nullable Void, @Nullable Void> {
  private final TreeBody body;
  private final List<Step> reads = new ArrayList<>();
  private List<Step> monitors = List.of();

  private FieldReads(TreeBody body) {
    this.body = body;
  }

  static List<Step> in(TreeBody body) {
    FieldReads scanner = new FieldReads(body);
    scanner.scan(body.path, null);
    return scanner.reads;
  }

  @Override
  public @Nullable Void visitClass(ClassTree node, @Nullable Void unused) {
    return null;
  }

  @Override
  public @Nullable Void visitLambdaExpression(LambdaExpressionTree node, @Nullable Void unused) {
    return node.equals(body.path.getLeaf()) ? super.visitLambdaExpression(node, null) : null;
  }

  @Override
  public @Nullable Void visitSynchronized(SynchronizedTree node, @Nullable Void unused) {
    scan(node.getExpression(), null);
    List<Step> outside = monitors;
    monitors = new ArrayList<>(outside);
    for (Step entry : body.steps(Step.Kind.MONITOR)) {
      if (TreeFile.pathOf(entry).getLeaf().equals(node)) {
        monitors.add(entry);
      }
    }
    scan(node.getBlock(), null);
    monitors = outside;
    return null;
  }

  @Override
  public @Nullable Void visitIdentifier(IdentifierTree node, @Nullable Void unused) {
    add(node);
    return null;
  }

  @Override
  public @Nullable Void visitMemberSelect(MemberSelectTree node, @Nullable Void unused) {
    super.visitMemberSelect(node, null);
    add(node);
    return null;
  }

  private void add(Tree name) {
    Symbol symbol = TreeInfo.symbol((JCTree) name);
    boolean assigned =
        getCurrentPath().getParentPath().getLeaf() instanceof JCTree.JCAssign store
            && store.lhs.equals(name);
    if (symbol != null
        && symbol.getKind().isField()
        && !assigned
        && body.values.get(name) instanceof Value.Field) {
      Site site = new Site(getCurrentPath(), monitors, List.of(), 0);
      reads.add(new Step(body, reads.size(), Step.Kind.READ, site));
    }
  }
}
