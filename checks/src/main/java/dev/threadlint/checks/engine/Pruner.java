package dev.threadlint.checks.engine;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import com.sun.tools.javac.code.TypeTag;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.TreeInfo;
import com.sun.tools.javac.tree.TreeMaker;
import com.sun.tools.javac.util.Context;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/**
 * Empties the methods of a parsed file that no rule needs, so that javac need not attribute them.
 */
final class Pruner {
  private final CompilationUnitTree unit;
  private final SortedSet<Integer> lines;
  private final TreeMaker maker;
  private final com.sun.tools.javac.util.Names names;

  Pruner(CompilationUnitTree unit, SortedSet<Integer> lines, Context javac) {
    this.unit = unit;
    this.lines = lines;
    this.maker = TreeMaker.instance(javac);
    this.names = com.sun.tools.javac.util.Names.instance(javac);
  }

  void prune(List<? extends Tree> members) {
    // Local classes are numbered in order. A kept one must get the number that its class file has.
    boolean numbersMatter = false;
    List<Tree> lastFirst = new ArrayList<>(members);
    Collections.reverse(lastFirst);
    for (Tree member : lastFirst) {
      if (member instanceof ClassTree type) {
        prune(type.getMembers());
      } else if (member instanceof JCTree.JCMethodDecl method
          && isUnneeded(method)
          && !(numbersMatter && declaresClass(method))) {
        maker.at(method.body.pos);
        method.body.stats = com.sun.tools.javac.util.List.of(placeholder());
      } else {
        numbersMatter = numbersMatter || declaresClass(member);
      }
    }
  }

  /** The control-flow library needs a type to throw where Lombok puts a {@code try} around it. */
  private JCTree.JCStatement placeholder() {
    JCTree.JCExpression lang =
        maker.Select(maker.Ident(names.fromString("java")), names.fromString("lang"));
    return maker.Throw(
        maker.TypeCast(
            maker.Select(lang, names.fromString("Error")), maker.Literal(TypeTag.BOT, null)));
  }

  private boolean isUnneeded(JCTree.JCMethodDecl method) {
    return method.body != null
        && !TreeInfo.isConstructor(method)
        && lines
            .subSet(line(TreeInfo.getStartPos(method)), line(TreeInfo.endPos(method.body)) + 1)
            .isEmpty();
  }

  private int line(int position) {
    return (int) unit.getLineMap().getLineNumber(position);
  }

  private static boolean declaresClass(Tree member) {
    List<ClassTree> found = new ArrayList<>();
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitClass(ClassTree node, @Nullable Void unused) {
        found.add(node);
        return null;
      }
    }.scan(member, null);
    return !found.isEmpty();
  }
}
