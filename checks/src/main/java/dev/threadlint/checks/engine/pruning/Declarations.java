package dev.threadlint.checks.engine.pruning;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.Tree;
import com.sun.tools.javac.code.Flags;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.TreeInfo;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.ListBuffer;
import com.sun.tools.javac.util.Name;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Drops the members and imports of parsed files that no remaining code names. */
final class Declarations extends com.sun.tools.javac.tree.TreeScanner {
  /** What the language, or a rule's fix, may use although it is not written. */
  private static final List<String> IMPLIED =
      List.of("close", "hasNext", "iterator", "main", "next", "Thread");

  private final Set<JCTree> unneeded;
  private final Set<Name> named = new HashSet<>();
  private final Map<Name, List<JCTree>> unnamed = new HashMap<>();
  private final List<JCTree.JCClassDecl> classes = new ArrayList<>();
  private final Deque<JCTree> open = new ArrayDeque<>();

  private Declarations(List<? extends Tree> code, Set<JCTree> unneeded, Context javac) {
    this.unneeded = unneeded;
    for (String name : IMPLIED) {
      named.add(com.sun.tools.javac.util.Names.instance(javac).fromString(name));
    }
    for (Tree tree : code) {
      open.add((JCTree) tree);
    }
    while (!open.isEmpty()) {
      scan(open.pop());
    }
  }

  /**
   * Drops those of the unneeded members whose name occurs nowhere else. All of one name stay or go
   * together, so overloading, overriding and hiding are as they were.
   */
  static void dropMembers(List<CompilationUnitTree> units, Set<JCTree> unneeded, Context javac) {
    Declarations found = new Declarations(units, unneeded, javac);
    for (JCTree.JCClassDecl type : found.classes) {
      type.defs =
          without(
              type.defs,
              member -> found.isOptional(type, member) && !found.named.contains(nameOf(member)));
    }
  }

  /** Drops the imports of single names that the rest of a file does not use. */
  static void dropImports(JCTree.JCCompilationUnit unit, Context javac) {
    List<JCTree> code = without(unit.defs, tree -> tree.hasTag(JCTree.Tag.IMPORT));
    Set<Name> used = new Declarations(code, Set.of(), javac).named;
    used.add(com.sun.tools.javac.util.Names.instance(javac).asterisk);
    unit.defs =
        without(
            unit.defs,
            tree ->
                tree.hasTag(JCTree.Tag.IMPORT)
                    && !used.contains(
                        TreeInfo.name((JCTree) ((ImportTree) tree).getQualifiedIdentifier())));
  }

  static <T> com.sun.tools.javac.util.List<T> without(List<T> trees, Predicate<T> dropped) {
    ListBuffer<T> kept = new ListBuffer<>();
    for (T tree : trees) {
      if (!dropped.test(tree)) {
        kept.add(tree);
      }
    }
    return kept.toList();
  }

  /** The members of an interface, a record or an enum decide what javac makes of the type. */
  private boolean isOptional(JCTree.JCClassDecl type, JCTree member) {
    return (member instanceof JCTree.JCVariableDecl
            || (member instanceof JCTree.JCMethodDecl && !TreeInfo.isConstructor(member)))
        && (type.mods.flags & (Flags.INTERFACE | Flags.RECORD | Flags.ENUM)) == 0
        && unneeded.contains(member);
  }

  private static Name nameOf(JCTree member) {
    return member instanceof JCTree.JCMethodDecl method
        ? method.name
        : ((JCTree.JCVariableDecl) member).name;
  }

  private void name(Name name) {
    if (named.add(name)) {
      open.addAll(unnamed.getOrDefault(name, List.of()));
    }
  }

  @Override
  public void visitClassDef(JCTree.JCClassDecl type) {
    classes.add(type);
    scan(type.mods);
    scan(type.typarams);
    scan(type.extending);
    scan(type.implementing);
    scan(type.permitting);
    for (JCTree member : type.defs) {
      if (isOptional(type, member) && !named.contains(nameOf(member))) {
        unnamed.computeIfAbsent(nameOf(member), name -> new ArrayList<>()).add(member);
      } else {
        scan(member);
      }
    }
  }

  @Override
  public void visitMethodDef(JCTree.JCMethodDecl method) {
    name(method.name);
    super.visitMethodDef(method);
  }

  @Override
  public void visitIdent(JCTree.JCIdent identifier) {
    name(identifier.name);
  }

  @Override
  public void visitSelect(JCTree.JCFieldAccess access) {
    name(access.name);
    super.visitSelect(access);
  }

  @Override
  public void visitReference(JCTree.JCMemberReference reference) {
    name(reference.name);
    super.visitReference(reference);
  }
}
