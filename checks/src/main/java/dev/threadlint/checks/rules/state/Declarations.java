package dev.threadlint.checks.rules.state;

import dev.threadlint.checks.facts.Annotation;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The {@code @GuardedBy} annotations of a program. */
final class Declarations {
  private final Program program;
  private final Set<String> annotationTypes;
  private final Map<String, Set<String>> guardedNames = new HashMap<>();

  private Declarations(Program program) {
    this.program = program;
    this.annotationTypes = program.library().typesWith(Role.GUARDED_BY);
  }

  static Declarations of(Program program) {
    return program.analysis(Declarations.class, Declarations::new);
  }

  /** Whether a type declares or inherits a guarded member of this name. It reads no code. */
  boolean mayGuard(String type, String member) {
    return namesIn(type).contains(member);
  }

  private Set<String> namesIn(String type) {
    Set<String> names = guardedNames.get(type);
    if (names == null) {
      names = new HashSet<>(0);
      guardedNames.put(type, names);
      ClassInfo info = type.startsWith("java/") ? null : program.type(type);
      if (info != null) {
        addNames(info, names);
      }
    }
    return names;
  }

  private void addNames(ClassInfo type, Set<String> names) {
    for (FieldInfo field : type.fields()) {
      if (!guards(field.annotations()).isEmpty()) {
        names.add(field.name());
      }
    }
    for (MethodInfo method : type.methods()) {
      if (!guards(method.annotations()).isEmpty()) {
        names.add(method.name());
      }
    }
    names.addAll(namesIn(Objects.requireNonNullElse(type.superName(), Program.OBJECT)));
    for (String parent : type.interfaces()) {
      names.addAll(namesIn(parent));
    }
  }

  /**
   * Whether a method's guard may be one of its parameters, whose names a class file need not have.
   */
  boolean hasUnreadGuard(MethodInfo method) {
    for (String guard : guards(method.annotations())) {
      if (!method.ref().parameterTypes().isEmpty()
          && new GuardParser(program, method.owner(), method).parse(guard) == null) {
        return true;
      }
    }
    return false;
  }

  /** The locks that annotations name, as they are written. */
  List<String> guards(List<Annotation> annotations) {
    List<String> guards = List.of();
    for (Annotation annotation : annotations) {
      if (annotationTypes.contains(annotation.type())) {
        guards = new ArrayList<>(guards);
        for (Object guard : annotation.all("value")) {
          guards.add(guard.toString());
        }
      }
    }
    return guards;
  }

  /** The locks that a method's callers must hold, by its annotation or that of one it overrides. */
  List<Value> trustedBy(MethodInfo method) {
    List<Value> locks = new ArrayList<>(0);
    if (mayGuard(method.owner().name(), method.name())) {
      List<MethodInfo> declarations = new ArrayList<>(program.overridden(method));
      declarations.add(method);
      for (MethodInfo declared : declarations) {
        for (String guard : guards(declared.annotations())) {
          Value lock = new GuardParser(program, declared.owner(), method).parse(guard);
          if (lock != null) {
            locks.add(lock);
          }
        }
      }
    }
    return locks;
  }
}
