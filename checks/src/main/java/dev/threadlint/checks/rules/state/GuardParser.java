package dev.threadlint.checks.rules.state;

import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the lock that a {@code @GuardedBy} names, such as {@code this}, {@code Outer.this.lock},
 * {@code Pool.class} or {@code getLock()}, as a value of the annotated member's class.
 */
final class GuardParser {
  private final Program program;
  private final ClassInfo owner;
  private final @Nullable MethodInfo method;

  /** The class, then those around it. */
  private final List<String> scopes = new ArrayList<>();

  /** Takes the annotated method, whose parameters may be named, or null for a field. */
  GuardParser(Program program, ClassInfo owner, @Nullable MethodInfo method) {
    this.program = program;
    this.owner = owner;
    this.method = method;
    String name = owner.name();
    for (int end = name.length(); end > 0; end = name.lastIndexOf('$', end - 1)) {
      scopes.add(name.substring(0, end));
    }
  }

  /** The lock; null if the text names none. */
  @Nullable Value parse(String guard) {
    List<String> names = List.of(guard.replace(" ", "").split("\\.", -1));
    Value lock = variable(names.get(0));
    int next = 1;
    for (; lock == null && next < names.size(); next++) {
      lock = ofType(String.join("/", names.subList(0, next)), names.get(next));
    }
    for (; lock != null && next < names.size(); next++) {
      lock = member(lock, lock.type(), names.get(next));
    }
    return lock;
  }

  private Value self(String type) {
    return new Value.This(type, !type.equals(owner.name()));
  }

  private @Nullable Value variable(String name) {
    if (name.equals("this")) {
      return self(owner.name());
    }
    for (String scope : scopes) {
      Value member = member(self(scope), scope, name);
      if (member != null) {
        return member;
      }
    }
    Body body = method == null ? null : method.body();
    List<String> types = body == null ? List.of() : body.method().ref().parameterTypes();
    for (int i = 0; body != null && i < types.size(); i++) {
      Value.Parameter parameter = new Value.Parameter(body, i, types.get(i));
      if (parameter.name().equals(name)) {
        return parameter;
      }
    }
    return null;
  }

  private @Nullable Value ofType(String written, String name) {
    String simple = Names.simple(written);
    if (name.equals("class")) {
      return new Value.ClassLiteral(simple);
    }
    for (String type : typesNamed(written)) {
      Value found = name.equals("this") ? self(type) : member(self(type), type, name);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  /** A class file has no imports, but names each type whose lock its code takes. */
  private List<String> typesNamed(String written) {
    List<String> types = new ArrayList<>(scopes);
    types.addAll(program.supertypes(owner.name()));
    for (String scope : scopes) {
      types.add(scope + "$" + written);
    }
    types.add(Names.packageOf(owner.name()) + written);
    types.add(written);
    for (MethodInfo code : owner.methods()) {
      code.outline().fields().forEach(use -> types.add(use.owner()));
      code.outline().calls().forEach(call -> types.add(call.owner()));
    }
    types.addAll(program.moduleClasses());
    types.removeIf(
        type -> !Names.simple(type).equals(Names.simple(written)) || program.type(type) == null);
    return types;
  }

  private @Nullable Value member(Value object, String type, String name) {
    if (name.endsWith("()")) {
      MethodInfo getter = LockIdentity.getter(program, type, name.replace("()", ""));
      return getter == null
          ? null
          : LockIdentity.resultOf(getter.isStatic() ? null : object, getter.ref());
    }
    FieldInfo field = program.field(type, name);
    return field == null
        ? null
        : new Value.Field(
            Modifier.isStatic(field.access()) ? null : object,
            field.owner().name(),
            name,
            field.type());
  }
}
