package dev.threadlint.checks.analysis.locks;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.exits.Resource;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;

/** Recognises the locks that keep other processes out, and so exist to guard IO. */
public final class DistributedLocks {
  /** How many wrappers are looked through for a lock of the JDK. */
  private static final int MAX_DEPTH = 3;

  private DistributedLocks() {}

  /** Whether a lock may well be one, or is held around one so that threads queue in memory. */
  public static boolean isPartOfOne(Program program, TracedLock lock) {
    for (Call call : lock.body().calls()) {
      if (lock.on(call).acquires() || lock.holderAt(call) != null) {
        for (LockUse use : Locks.of(program).usesOf(call)) {
          if (use.acquires()
              && (isDistributed(program, use.lock()) || !waitsInMemory(program, call, use, 0))) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** Whether a lock is one by its type, or by that of its maker. */
  public static boolean isDistributed(Program program, Value lock) {
    for (Value origin : Values.of(program).origins(lock)) {
      Call maker = Values.callOf(origin);
      if (isDistributed(program, origin.type())
          || (maker != null && isDistributed(program, maker.target().owner()))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isDistributed(Program program, String type) {
    return program.library().roles(type).has(Role.DISTRIBUTED_LOCK);
  }

  /**
   * Whether an acquisition comes down to a lock that threads of this process queue for. A {@code
   * Lock} that the project implements without one is a row or a file.
   */
  private static boolean waitsInMemory(Program program, Call call, LockUse use, int depth) {
    if (use.source() == LockUse.Source.CUSTOM) {
      return use.action() == Resource.Action.ACQUIRE;
    } else if (isDistributed(program, use.lock())
        || isDistributed(program, call.target().owner())) {
      return false;
    }
    List<Body> code =
        program.isOwn(call.target().owner()) && depth < MAX_DEPTH
            ? Callees.of(program).of(call)
            : List.of();
    for (Body helper : code) {
      for (Call inner : helper.calls()) {
        for (LockUse taken : Locks.of(program).usesOf(inner)) {
          if (taken.acquires() && waitsInMemory(program, inner, taken, depth + 1)) {
            return true;
          }
        }
      }
    }
    return code.isEmpty();
  }
}
