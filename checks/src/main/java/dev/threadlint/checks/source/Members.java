package dev.threadlint.checks.source;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.threadlint.checks.facts.MethodRef;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Names the declaration around an offset, in the form of {@link Finding#member}. */
final class Members {
  private Members() {}

  static String around(ParsedSource source, int offset) {
    Tree packageName = source.tree().getPackageName();
    StringJoiner type = new StringJoiner(".");
    String simpleName = "";
    if (packageName != null) {
      type.add(TypeNames.dotted(packageName));
    }
    for (Tree tree : declarationsAround(source, offset)) {
      if (tree instanceof ClassTree declared) {
        simpleName = declared.getSimpleName().toString();
        type.add(simpleName);
      } else if (tree instanceof MethodTree method) {
        StringJoiner parameters = new StringJoiner(",", "(", ")");
        method.getParameters().forEach(each -> parameters.add(TypeNames.simple(each.getType())));
        return type
            + "#"
            + (method.getName().contentEquals(MethodRef.CONSTRUCTOR)
                ? simpleName
                : method.getName())
            + parameters;
      } else if (tree instanceof VariableTree field) {
        return type + "#" + field.getName();
      } else if (tree instanceof BlockTree block) {
        return type + (block.isStatic() ? "#static{}" : "#{}");
      }
    }
    return simpleName.isEmpty() ? "" : type.toString();
  }

  /** The innermost named member or class around an offset; or else the file. */
  static TreePath innermost(ParsedSource source, int offset) {
    TreePath path = new TreePath(source.tree());
    for (Tree tree : declarationsAround(source, offset)) {
      path = new TreePath(path, tree);
    }
    return path;
  }

  /** By position, since Lombok moves a field's initialiser into a method of its own. */
  private static List<Tree> declarationsAround(ParsedSource source, int offset) {
    List<Tree> around = new ArrayList<>();
    List<? extends Tree> members = source.tree().getTypeDecls();
    for (int i = 0; i < members.size(); i++) {
      Tree member = members.get(i);
      // The class of a compact source file has no text of its own.
      if (source.spans(member, offset)
          || (around.isEmpty() && member instanceof ClassTree && !source.isWritten(member))) {
        around.add(member);
        members = member instanceof ClassTree type ? type.getMembers() : List.of();
        i = -1;
      }
    }
    return around;
  }
}
