package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.analysis.locks.LockName;
import dev.threadlint.checks.analysis.threads.Runner;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Two accesses that each hold a lock, but no common one.
 *
 * @param odd the access under the lock that is used less
 * @param usual a write under the other
 */
record LockConflict(Access odd, LockName oddLock, Access usual, LockName usualLock) {
  static @Nullable LockConflict among(Protection protection, List<Access> accesses) {
    Map<Access, Set<LockName>> locks = new LinkedHashMap<>();
    Map<LockName, Integer> uses = new LinkedHashMap<>();
    for (Access access : accesses) {
      Set<LockName> held = protection.locksAt(access);
      if (!held.isEmpty() && isInService(protection, access)) {
        locks.put(access, held);
        held.forEach(lock -> uses.merge(lock, 1, Integer::sum));
      }
    }
    LockName usualLock = null;
    int most = 0;
    for (Map.Entry<LockName, Integer> use : uses.entrySet()) {
      if (use.getValue() > most) {
        usualLock = use.getKey();
        most = use.getValue();
      }
    }
    for (Map.Entry<Access, Set<LockName>> odd : locks.entrySet()) {
      for (Map.Entry<Access, Set<LockName>> usual : locks.entrySet()) {
        if (usual.getValue().contains(usualLock)
            && collide(odd.getKey(), usual.getKey())
            && !protection.mayMeet(odd.getValue(), usual.getValue())) {
          return new LockConflict(
              odd.getKey(),
              odd.getValue().iterator().next(),
              usual.getKey(),
              Objects.requireNonNull(usualLock));
        }
      }
    }
    return null;
  }

  private static boolean isInService(Protection protection, Access access) {
    List<Runner> ways = protection.ways(access);
    return !ways.isEmpty() && ways.get(0).kind() != Runner.Kind.START_OR_STOP;
  }

  private static boolean collide(Access odd, Access usual) {
    return usual.writes() && odd.kind() != Access.Kind.LOOK;
  }

  /** Names both locks and both methods, to follow a verb. */
  String inWords() {
    return "under %s in %s, but under %s in %s"
        .formatted(oddLock.inWords(), odd.place(), usualLock.inWords(), usual.place());
  }
}
