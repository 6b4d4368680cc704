package dev.threadlint.checks.analysis.locks;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.exits.Resource;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;
import java.util.Set;

/** Recognises the locks that keep other processes out, and so exist to guard IO. */
public final class DistributedLocks {
  private static final Set<String> REMOTE_WORDS =
      Set.of("distributed", "redis", "redisson", "zookeeper", "zk", "cluster", "registry");

  /** How many wrappers are looked through for a lock of the JDK. */
  private static final int MAX_DEPTH = 3;

  private DistributedLocks() {}

  /** Whether a lock may well be one, or is held around one so that threads queue in memory. */
  public static boolean isPartOfOne(Program program, TracedLock lock) {
    for (Call call : lock.body().calls()) {
      if (lock.on(call).acquires() || lock.holderAt(call) != null) {
        for (LockUse use : Locks.of(program).usesOf(call)) {
          if (isDistributed(program, use.lock()) || !isInMemory(program, call, 0)) {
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
    return program.library().roles(type).has(Role.DISTRIBUTED_LOCK)
        || (Names.hasWord(Names.simple(type), REMOTE_WORDS)
            && Names.hasWord(Names.simple(type), Set.of("lock", "locks", "mutex", "client")));
  }

  /** A lock of the project's own is as often a row or a file, unless it wraps a modelled one. */
  private static boolean isInMemory(Program program, Call call, int depth) {
    if (LockKind.LOCK.actionOf(program.roles(call)) != Resource.Action.NONE) {
      return !isDistributed(program, call.target().owner());
    }
    for (Body helper : depth < MAX_DEPTH ? Callees.of(program).of(call) : List.<Body>of()) {
      for (Call inner : helper.calls()) {
        if (!Locks.of(program).usesOf(inner).isEmpty() && isInMemory(program, inner, depth + 1)) {
          return true;
        }
      }
    }
    return false;
  }
}
