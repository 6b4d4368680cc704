package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.analysis.threads.Singletons;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Outline;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Mentions;
import dev.threadlint.checks.program.Program;

/** What the declaration and the outlines tell of a field, before any code is read. */
final class Fields {
  private Fields() {}

  /** Whether all threads have the same field. One with a declared guard has a rule of its own. */
  static boolean isShared(Program program, FieldInfo field) {
    return !hasDeclaredGuard(program, field)
        && (field.isStatic() || Singletons.of(program).isShared(field.owner().name()));
  }

  /** Whether any caller of a public method may get the same field. */
  static boolean isGlobal(Program program, FieldInfo field) {
    return field.isStatic() || Singletons.of(program).isGlobal(field.owner().name());
  }

  static boolean hasDeclaredGuard(Program program, FieldInfo field) {
    return program.library().roles(field.annotations()).has(Role.GUARDED_BY);
  }

  /** Whether a method other than an initialiser of its class stores to a field. */
  static boolean isReassigned(Program program, FieldInfo field) {
    if (field.isFinal()) {
      return false;
    }
    for (MethodInfo user : Mentions.of(program).using(field)) {
      boolean initialises =
          user.isInitialiser()
              && user.isStatic() == field.isStatic()
              && !user.outline().writesCode();
      if (!initialises && mentions(program, user, field, /* write= */ true)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a method or its lambdas read a field, or with {@code write} store to it. */
  static boolean mentions(Program program, MethodInfo method, FieldInfo field, boolean write) {
    for (Outline.FieldUse use : method.outline().fields()) {
      if (use.write() == write
          && use.name().equals(field.name())
          && program.isSubtype(use.owner(), field.owner().name())) {
        return true;
      }
    }
    return false;
  }

  /** Whether code is in the field's top-level class, or in that of a subclass. */
  static boolean isAtHome(Program program, Step step, FieldInfo field) {
    String owner = field.owner().name();
    String type = step.body().method().owner().name();
    return Names.topLevel(type).equals(Names.topLevel(owner))
        || program.isSubtype(type, owner)
        || program.isSubtype(Names.topLevel(type), owner);
  }
}
