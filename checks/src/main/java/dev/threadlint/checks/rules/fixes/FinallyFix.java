package dev.threadlint.checks.rules.fixes;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.tree.JCTree;
import dev.threadlint.checks.analysis.exits.Leak;
import dev.threadlint.checks.analysis.locks.TracedLock;
import dev.threadlint.checks.engine.SourceText;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.source.SourceFile;
import dev.threadlint.checks.finding.Edit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Wraps the statements between an acquisition and its release in {@code try … finally}. */
public final class FinallyFix {
  private FinallyFix() {}

  /** The edits for a leak of a lock or permit; none unless there is just one release. */
  public static List<Edit> of(Unit unit, TracedLock lock, Leak leak) {
    return lock.releases().size() == 1 && lock.handOvers().isEmpty()
        ? around(unit, leak.acquisition(), lock.releases().get(0))
        : List.of();
  }

  /**
   * The edits; none unless both calls are statements of one block and the result is sure to
   * compile.
   */
  public static List<Edit> around(Unit unit, Call acquisition, Call release) {
    TreePath last = SourceFile.pathOf(release).getParentPath();
    TreePath first = SourceFile.pathOf(acquisition).getParentPath();
    if (!(last.getLeaf() instanceof ExpressionStatementTree)
        || !(last.getParentPath().getLeaf() instanceof BlockTree block)
        || release.site().inFinally()) {
      return List.of();
    }
    List<? extends StatementTree> statements = block.getStatements();
    int from = statements.indexOf(first.getLeaf()) + 1;
    int to = statements.indexOf(last.getLeaf());
    // In "if (lock.tryLock()) { … }" the whole block is guarded.
    boolean guarded =
        first.getParentPath().getLeaf() instanceof IfTree test
            && test.getCondition().equals(first.getLeaf())
            && test.getThenStatement().equals(block);
    if ((from == 0 && !guarded) || from >= to) {
      return List.of();
    }
    Set<Symbol> declared = new HashSet<>();
    for (StatementTree statement : statements.subList(from, to)) {
      if (statement instanceof JCTree.JCVariableDecl || statement instanceof ClassTree) {
        declared.add(com.sun.tools.javac.tree.TreeInfo.symbolFor((JCTree) statement));
      }
    }
    List<StatementTree> inside = new ArrayList<>(statements.subList(from, to));
    List<? extends StatementTree> after = statements.subList(to + 1, statements.size());
    // "return local;" does the same inside the try.
    boolean returnsLocal =
        after.size() == 1
            && after.get(0) instanceof ReturnTree returned
            && returned.getExpression() instanceof JCTree.JCIdent name
            && declared.contains(name.sym);
    if (isRisky(
        statements.subList(to, returnsLocal ? to + 1 : statements.size()), declared, inside)) {
      return List.of();
    }
    return rewrite(
        unit.text(),
        step(unit.text(), last),
        inside,
        statements.get(to),
        returnsLocal ? after.get(0) : null);
  }

  /**
   * Whether later code uses what would be declared in the try, or the wrapped code may bind
   * patterns.
   */
  private static boolean isRisky(
      List<? extends Tree> later, Set<Symbol> declared, List<StatementTree> inside) {
    List<Tree> risks = new ArrayList<>();
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitIdentifier(IdentifierTree node, @Nullable Void unused) {
        Symbol symbol = ((JCTree.JCIdent) node).sym;
        if (declared.contains(symbol) || symbol instanceof Symbol.BindingSymbol) {
          risks.add(node);
        }
        return null;
      }
    }.scan(later, null);
    return !risks.isEmpty() || inside.isEmpty();
  }

  /** One level of indentation: what a statement has more than the nearest line that encloses it. */
  private static String step(SourceText text, TreePath statement) {
    String inner = Objects.toString(text.indent(statement.getLeaf()), "");
    for (Tree around : statement) {
      String outer = text.indent(around);
      if (outer != null && outer.length() < inner.length() && inner.startsWith(outer)) {
        return inner.substring(outer.length());
      }
    }
    return "    ";
  }

  private static List<Edit> rewrite(
      SourceText text,
      String step,
      List<StatementTree> inside,
      Tree release,
      @Nullable Tree returned) {
    String indent = text.indent(release);
    String releasing = text.of(release);
    int start = text.start(inside.get(0));
    int end = text.end(returned == null ? release : returned);
    if (indent == null || releasing == null || text.indent(inside.get(0)) == null || end < 0) {
      return List.of();
    }
    String work = text.all().substring(start, text.start(release)).stripTrailing();
    if (returned != null) {
      if (!text.all().substring(text.end(release), text.start(returned)).isBlank()) {
        return List.of();
      }
      work += "\n" + indent + text.of(returned);
    }
    work = work.replace("\r\n", "\n");
    // Indenting the lines of a text block alike leaves its value as it is.
    String indented = work.replaceAll("\n(?!\n)", "\n" + step);
    String replacement =
        "try {\n"
            + indent
            + step
            + indented
            + "\n"
            + indent
            + "} finally {\n"
            + indent
            + step
            + releasing
            + "\n"
            + indent
            + "}";
    return List.of(new Edit(start, end, replacement));
  }
}
