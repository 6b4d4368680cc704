package dev.threadlint.checks.analysis.proxies;

import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Memo;
import dev.threadlint.checks.program.Program;
import java.util.EnumSet;
import java.util.Set;

/** Tells the few types that have any advice from the many whose methods need no closer look. */
final class AnnotatedTypes {
  private final Program program;
  private final Memo<String, Set<Role>> declared;
  private final Memo<String, Set<Role>> inherited;

  AnnotatedTypes(Program program) {
    this.program = program;
    this.declared = new Memo<>(this::declaredIn);
    this.inherited = new Memo<>(this::inheritedBy);
  }

  /** Whether a type, a supertype or one of their methods has an annotation with a role. */
  boolean has(String type, Role role) {
    return inherited.get(type).contains(role);
  }

  private Set<Role> inheritedBy(String type) {
    Set<Role> roles = EnumSet.noneOf(Role.class);
    for (String name : program.supertypes(type)) {
      if (!program.isJdk(name)) {
        roles.addAll(declared.get(name));
      }
    }
    return roles;
  }

  private Set<Role> declaredIn(String name) {
    Set<Role> roles = EnumSet.noneOf(Role.class);
    ClassInfo type = program.type(name);
    if (type != null) {
      program.library().roles(type.annotations()).addTo(roles);
      for (MethodInfo method : type.methods()) {
        if (!method.annotations().isEmpty()) {
          program.library().roles(method.annotations()).addTo(roles);
        }
      }
    }
    return roles;
  }
}
