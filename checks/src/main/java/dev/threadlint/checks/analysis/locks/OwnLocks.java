package dev.threadlint.checks.analysis.locks;

import dev.threadlint.checks.analysis.exits.Resource.Action;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Recognises lock types that no model names, by the names of their methods. */
final class OwnLocks {
  private static final Set<String> LOCK_WORDS =
      Set.of("lock", "locks", "locker", "mutex", "latch", "lease", "guard", "monitor", "semaphore");

  private OwnLocks() {}

  /** What a method does to its receiver, if that is such a lock. */
  static Action actionOf(Program program, MethodRef ref) {
    Action action =
        switch (ref.name()) {
          case "lock", "lockInterruptibly", "tryLock" ->
              switch (ref.returnType()) {
                case "V" -> Action.ACQUIRE;
                case "Z" -> Action.TRY;
                default -> Action.NONE;
              };
          case "unlock", "unLock", "releaseLock" -> Action.RELEASE;
          default -> Action.NONE;
        };
    return action != Action.NONE && isLock(program, ref.owner()) ? action : Action.NONE;
  }

  static boolean isNamedAsLock(String type) {
    return Names.hasWord(Names.simple(type), LOCK_WORDS);
  }

  /** An account or a door can be locked too, so {@code lock} and {@code unlock} are not enough. */
  private static boolean isLock(Program program, String type) {
    if (program.isJdk(type) || !canUnlock(program, type)) {
      return false;
    }
    if (isNamedAsLock(type) || !methods(program, type, "tryLock").isEmpty()) {
      return true;
    }
    for (MethodInfo method : methods(program, type, "lock")) {
      for (MethodRef call : method.outline().calls()) {
        Roles roles = program.library().roles(call);
        if (roles.has(Role.MONITOR_WAIT)
            || LockKind.LOCK.actionOf(roles) != Action.NONE
            || LockKind.PERMIT.actionOf(roles) != Action.NONE
            || call.name().equals("compareAndSet")) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean canUnlock(Program program, String type) {
    return !methods(program, type, "unlock").isEmpty()
        || !methods(program, type, "unLock").isEmpty()
        || !methods(program, type, "releaseLock").isEmpty();
  }

  private static List<MethodInfo> methods(Program program, String type, String name) {
    List<MethodInfo> methods = new ArrayList<>();
    for (String parent : program.supertypes(type)) {
      ClassInfo info = program.type(parent);
      methods.addAll(info == null ? List.of() : info.methods(name));
    }
    return methods;
  }
}
