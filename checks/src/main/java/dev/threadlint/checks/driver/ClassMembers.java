package dev.threadlint.checks.driver;

import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Signatures;
import dev.threadlint.checks.facts.classfile.CompiledClass;
import dev.threadlint.checks.facts.classfile.InitialiserLines;
import dev.threadlint.checks.finding.Finding;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * Names the declaration around a place as its source would, in the form of {@link Finding#member},
 * so that one baseline serves with and without sources.
 */
final class ClassMembers {
  /** Lombok moves the initialiser of {@code @Builder.Default T name} into this method. */
  private static final String BUILDER_DEFAULT = "$default$";

  private ClassMembers() {}

  static String around(Place place) {
    ClassInfo type = place.type();
    MethodInfo method = place.method();
    for (ClassInfo outer = enclosing(type); outer != null; outer = enclosing(type)) {
      method = creator(outer, type);
      type = outer;
    }
    String top = Names.topLevel(type.name());
    String name = top.replace('/', '.') + type.name().substring(top.length()).replace('$', '.');
    if (place instanceof Place.AtField field && type.equals(place.type())) {
      return name + "#" + field.declared().name();
    }
    return method == null ? name : name + "#" + member(method, place.line());
  }

  private static @Nullable ClassInfo enclosing(ClassInfo type) {
    return ((CompiledClass) type).enclosingClass();
  }

  /** The method in which a local or anonymous class is made. */
  private static @Nullable MethodInfo creator(ClassInfo outer, ClassInfo local) {
    for (MethodInfo method : outer.methods()) {
      for (MethodRef call : method.outline().calls()) {
        if (call.isConstructor() && call.owner().equals(local.name())) {
          return method;
        }
      }
    }
    return null;
  }

  private static String member(MethodInfo method, int line) {
    if (method.name().startsWith(BUILDER_DEFAULT)) {
      return method.name().substring(BUILDER_DEFAULT.length());
    } else if (!method.isInitialiser()) {
      return method.name() + parameters(method);
    }
    InitialiserLines lines = new InitialiserLines(method);
    if (lines.isInConstructor(line)) {
      return Names.simple(method.owner().name()) + parameters(method);
    }
    String field = lines.fieldAt(line);
    return !field.isEmpty() ? field : method.isStatic() ? "static{}" : "{}";
  }

  private static String parameters(MethodInfo method) {
    List<String> types = Signatures.parameters(method.signature());
    StringJoiner names = new StringJoiner(",", "(", ")");
    for (String type : types.subList(addedByCompiler(method, types), types.size())) {
      names.add(simple(type));
    }
    return names.toString();
  }

  /** An enum's name and ordinal, or an inner class's outer object. A signature omits them. */
  private static int addedByCompiler(MethodInfo method, List<String> types) {
    if (!method.isInitialiser() || !method.signature().equals(method.ref().descriptor())) {
      return 0;
    } else if ("java/lang/Enum".equals(method.owner().superName())) {
      return Math.min(2, types.size());
    } else if (method.owner() instanceof CompiledClass type && type.isInnerMember()) {
      // Since JDK 18, javac leaves out the field for an outer object that is not used.
      return Math.min(1, types.size());
    }
    for (FieldInfo field : method.owner().fields()) {
      if (field.isSynthetic() && field.name().startsWith("this$")) {
        return Math.min(1, types.size());
      }
    }
    return 0;
  }

  private static String simple(String type) {
    if (type.startsWith("[")) {
      return simple(type.substring(1)) + "[]";
    } else if (type.startsWith("T")) {
      return type.substring(1, type.length() - 1);
    } else if (!type.startsWith("L")) {
      return Type.getType(type).getClassName();
    }
    // Of La/Outer<TT;>.Inner<TU;>; that is Inner.
    return Names.simple(
        type.substring(1, type.length() - 1).replaceAll("<.*>\\.", "\\$").split("<", -1)[0]);
  }
}
