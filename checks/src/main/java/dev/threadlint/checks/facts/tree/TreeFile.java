package dev.threadlint.checks.facts.tree;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.util.Context;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The classes of one attributed compilation unit. */
public final class TreeFile {
  final Symbols symbols;
  final Context javac;
  private final CompilationUnitTree tree;
  private final List<ClassInfo> classes = new ArrayList<>();

  /** Reads the whole unit at once, before javac can lower its trees. */
  public TreeFile(CompilationUnitTree tree, Context javac) {
    this.tree = tree;
    this.javac = javac;
    Symbols shared = javac.get(Symbols.class);
    if (shared == null) {
      shared = new Symbols(javac);
      javac.put(Symbols.class, shared);
    }
    this.symbols = shared;
    TreePath root = new TreePath(tree);
    for (Tree declaration : tree.getTypeDecls()) {
      if (declaration instanceof ClassTree) {
        read(new TreePath(root, declaration), Map.of());
      }
    }
  }

  public CompilationUnitTree tree() {
    return tree;
  }

  /** Every class, the nested, local and anonymous ones too. */
  public List<ClassInfo> classes() {
    return classes;
  }

  /** The tree that a step was read from. */
  static TreePath pathOf(Step step) {
    return (TreePath) step.site().origin();
  }

  TreeClass read(TreePath path, Map<Symbol, Value> captured) {
    TreeClass type = new TreeClass(this, path, captured);
    classes.add(type);
    type.readMembers(captured);
    return type;
  }

  int line(int position) {
    return position < 0 ? 0 : (int) tree.getLineMap().getLineNumber(position);
  }
}
