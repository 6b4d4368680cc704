package dev.threadlint.checks.facts.source;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.util.Context;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The classes of one attributed compilation unit. */
public final class SourceFile {
  final Symbols symbols;
  final Context javac;
  private final CompilationUnitTree tree;
  private final List<ClassInfo> classes = new ArrayList<>();

  /** Reads the whole unit at once, before javac can lower its trees. */
  public SourceFile(CompilationUnitTree tree, Context javac) {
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
  public static TreePath pathOf(Step step) {
    return (TreePath) step.site().origin();
  }

  /** The method, initialiser, lambda or method reference that a body was read from. */
  public static TreePath pathOf(Body body) {
    return ((SourceBody) body).path;
  }

  /** The declaration of a method, or the field or block of an initialiser. */
  public static TreePath pathOf(MethodInfo method) {
    return ((SourceMethod) method).path;
  }

  /** The declaration of a class. */
  public static TreePath pathOf(ClassInfo type) {
    return ((SourceClass) type).path;
  }

  /** The value of an expression of the body, or null if it is none of the body's own. */
  public static @Nullable Value valueOf(Tree expression, Body body) {
    return ((SourceBody) body).values.get(expression);
  }

  SourceClass read(TreePath path, Map<Symbol, Value> captured) {
    SourceClass type = new SourceClass(this, path);
    classes.add(type);
    type.readMembers(captured);
    return type;
  }

  int line(int position) {
    return position < 0 ? 0 : (int) tree.getLineMap().getLineNumber(position);
  }
}
