package dev.threadlint.checks.source;

import com.sun.source.tree.AnnotatedTypeTree;
import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Tells which class a name in a source file stands for, by its imports and the class path. */
final class TypeNames {
  private final String packagePrefix;
  private final List<String> single = new ArrayList<>();
  private final List<String> onDemand = new ArrayList<>();
  private final Map<String, String> declared = new HashMap<>();
  private final Program program;

  TypeNames(ParsedSource source, Program program) {
    this.program = program;
    Tree packageName = source.tree().getPackageName();
    packagePrefix = packageName == null ? "" : dotted(packageName).replace('.', '/') + "/";
    for (ImportTree each : source.tree().getImports()) {
      String name = dotted(each.getQualifiedIdentifier());
      if (name.endsWith(".*")) {
        onDemand.add(name.substring(0, name.length() - 1));
      } else {
        single.add(name);
      }
    }
    onDemand.add("java.lang.");
    declare(source.tree().getTypeDecls(), packagePrefix);
  }

  private void declare(List<? extends Tree> members, String prefix) {
    for (Tree member : members) {
      if (member instanceof ClassTree type) {
        declared.putIfAbsent(type.getSimpleName().toString(), prefix + type.getSimpleName());
        declare(type.getMembers(), prefix + type.getSimpleName() + "$");
      }
    }
  }

  /** The last name of a type, variable or method as it is written; empty if it has none. */
  static String last(Tree tree) {
    if (tree instanceof IdentifierTree name) {
      return name.getName().toString();
    } else if (tree instanceof MemberSelectTree select) {
      return select.getIdentifier().toString();
    } else if (tree instanceof ParameterizedTypeTree generic) {
      return last(generic.getType());
    } else if (tree instanceof ParenthesizedTree inner) {
      return last(inner.getExpression());
    }
    return tree instanceof AnnotatedTypeTree annotated ? last(annotated.getUnderlyingType()) : "";
  }

  /** A type without its package, outer types, arguments and annotations: {@code Entry[]}. */
  static String simple(Tree type) {
    if (type instanceof AnnotatedTypeTree annotated) {
      return simple(annotated.getUnderlyingType());
    } else if (type instanceof com.sun.source.tree.PrimitiveTypeTree primitive) {
      return primitive.getPrimitiveTypeKind().name().toLowerCase(Locale.ROOT);
    }
    return type instanceof ArrayTypeTree array ? simple(array.getType()) + "[]" : last(type);
  }

  /** A qualified name as it is written. */
  static String dotted(Tree name) {
    return name instanceof MemberSelectTree select
        ? dotted(select.getExpression()) + "." + select.getIdentifier()
        : last(name);
  }

  /**
   * The internal name of a written type; empty if it is unknown.
   *
   * @param expected classes that count although they may not be on the class path
   */
  String resolve(Tree type, Predicate<String> expected) {
    String written = dotted(type);
    int dot = written.indexOf('.');
    String first = dot < 0 ? written : written.substring(0, dot);
    String nested = written.substring(first.length());
    if (declared.containsKey(first)) {
      return declared.get(first) + nested.replace('.', '$');
    }
    for (String name : single) {
      if (name.endsWith("." + first)) {
        return existing(name + nested, expected);
      }
    }
    String found = existing(packagePrefix.replace('/', '.') + written, expected);
    for (int i = 0; found.isEmpty() && i < onDemand.size(); i++) {
      found = existing(onDemand.get(i) + written, expected);
    }
    return found.isEmpty() ? existing(written, expected) : found;
  }

  /** The classes of the file, and those from which it imports a static member of this name. */
  List<String> holdersOf(String member) {
    List<String> holders = new ArrayList<>(new TreeSet<>(declared.values()));
    for (String name : single) {
      if (name.endsWith("." + member)) {
        holders.add(existing(name.substring(0, name.lastIndexOf('.')), type -> false));
      }
    }
    for (String prefix : onDemand) {
      holders.add(existing(prefix.substring(0, prefix.length() - 1), type -> false));
    }
    return holders;
  }

  /** Any of a qualified name's last dots may stand for nesting. */
  private String existing(String qualified, Predicate<String> expected) {
    StringBuilder name = new StringBuilder(qualified.replace('.', '/'));
    while (!expected.test(name.toString()) && program.type(name.toString()) == null) {
      int slash = name.lastIndexOf("/");
      if (slash < 0) {
        return "";
      }
      name.setCharAt(slash, '$');
    }
    return name.toString();
  }
}
