package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.analysis.locks.Holds;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.program.Memo;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Picks, by outlines alone, the fields that may be changed under a lock. */
final class FieldsNearLocks {
  private final Program program;
  private final Memo<String, Set<String>> lockedNames;

  private FieldsNearLocks(Program program) {
    this.program = program;
    this.lockedNames = new Memo<>(this::namesNearLocks);
  }

  static FieldsNearLocks of(Program program) {
    return program.analysis(FieldsNearLocks.class, FieldsNearLocks::new);
  }

  /** The fields of some classes and of their superclasses that code near a lock mentions. */
  Set<FieldInfo> in(List<ClassInfo> classes) {
    Set<ClassInfo> family = new LinkedHashSet<>();
    Set<String> names = new HashSet<>();
    for (ClassInfo type : classes) {
      for (String name = type.name(); name != null && program.inModule(name); ) {
        ClassInfo each = Objects.requireNonNull(program.type(name));
        family.add(each);
        names.addAll(lockedNames.get(name));
        name = each.superName();
      }
    }
    Set<FieldInfo> fields = new LinkedHashSet<>();
    for (ClassInfo type : names.isEmpty() ? Set.<ClassInfo>of() : family) {
      for (FieldInfo field : type.fields()) {
        if (names.contains(field.name()) && !field.isSynthetic()) {
          fields.add(field);
        }
      }
    }
    return fields;
  }

  /** The fields that a class's locking methods mention, and its helpers that those call. */
  private Set<String> namesNearLocks(String name) {
    ClassInfo type = Objects.requireNonNull(program.type(name));
    List<MethodInfo> near = new ArrayList<>(0);
    for (MethodInfo method : type.methods()) {
      if (Holds.anyIn(program, method) || lendsLock(method)) {
        near.add(method);
      }
    }
    Set<String> names = new HashSet<>();
    for (int i = 0; i < near.size(); i++) {
      near.get(i).outline().fields().forEach(use -> names.add(use.name()));
      for (MethodRef call : near.get(i).outline().calls()) {
        MethodInfo helper = call.owner().equals(name) ? program.resolve(call) : null;
        if (helper != null && !near.contains(helper)) {
          near.add(helper);
        }
      }
    }
    return names;
  }

  private boolean lendsLock(MethodInfo method) {
    for (MethodRef call :
        method.outline().writesCode() ? method.outline().calls() : List.<MethodRef>of()) {
      if (call.owner().equals(method.owner().name()) && Holds.helperOf(program, call) != null) {
        return true;
      }
    }
    return false;
  }
}
