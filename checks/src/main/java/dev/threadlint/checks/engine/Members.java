package dev.threadlint.checks.engine;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.code.Type;
import com.sun.tools.javac.tree.JCTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Names the declaration around a tree, in the form of {@link Finding#member}. */
final class Members {
  private static final Pattern GENERATED_HEADER =
      Pattern.compile(
          "(?is)generated\\b.{0,200}?\\bdo not (edit|modify)|\\bdo not edit\\b.{0,200}?generated\\b");
  private static final Set<String> GENERATED = Set.of("Generated", "GrpcGenerated");

  private Members() {}

  static String around(TreePath path, SourceText text) {
    List<Tree> outermostFirst = new ArrayList<>();
    path.forEach(tree -> outermostFirst.add(0, tree));
    String type = "";
    for (Tree tree : outermostFirst) {
      if (tree instanceof JCTree.JCClassDecl declared) {
        type = declared.sym.getQualifiedName().toString();
        // By position, since Lombok moves a field's initialiser into a method of its own.
        int offset = text.start(path.getLeaf());
        for (Tree member : declared.getMembers()) {
          if (member instanceof JCTree.JCVariableDecl field
              && field.pos < offset
              && offset < text.end(field)) {
            return type + "#" + field.name;
          }
        }
      } else if (tree instanceof JCTree.JCMethodDecl method) {
        String name = (method.sym.isConstructor() ? method.sym.owner.name : method.name).toString();
        return type
            + "#"
            + name
            + method.sym.type.getParameterTypes().stream()
                .map(Members::simple)
                .collect(Collectors.joining(",", "(", ")"));
      } else if (tree instanceof VariableTree field) {
        return type + "#" + field.getName();
      } else if (tree instanceof BlockTree block) {
        return type + (block.isStatic() ? "#static{}" : "#{}");
      }
    }
    return type;
  }

  private static String simple(Type type) {
    return type instanceof Type.ArrayType array
        ? simple(array.elemtype) + "[]"
        : type.tsym.name.toString();
  }

  /** Whether a file's header says that a tool wrote it. */
  static boolean isGenerated(SourceText text) {
    Tree first = text.tree().getPackage();
    int header = first == null ? 0 : Math.max(0, text.start(first));
    return header > 0 && GENERATED_HEADER.matcher(text.all()).region(0, header).find();
  }

  /** Whether a tree is under {@code @Generated}. Lombok's does not count: it also moves code. */
  static boolean isGenerated(TreePath path) {
    for (Tree tree : path) {
      Symbol symbol =
          tree instanceof ClassTree || tree instanceof MethodTree || tree instanceof VariableTree
              ? com.sun.tools.javac.tree.TreeInfo.symbolFor((JCTree) tree)
              : null;
      if (symbol != null
          && symbol.getAnnotationMirrors().stream()
              .map(annotation -> annotation.type.tsym)
              .anyMatch(
                  type ->
                      GENERATED.contains(type.name.toString())
                          && !type.toString().startsWith("lombok."))) {
        return true;
      }
    }
    return false;
  }
}
