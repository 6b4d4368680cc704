package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.analysis.locks.LockName;
import dev.threadlint.checks.analysis.threads.Runner;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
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
 * @param usual one under the other
 */
record LockConflict(Access odd, LockName oddLock, Access usual, LockName usualLock) {
  static @Nullable LockConflict among(Protection protection, List<Access> accesses) {
    Map<Access, Set<LockName>> locks = new LinkedHashMap<>();
    for (Access access : accesses) {
      Set<LockName> held = protection.locksAt(access);
      if (!held.isEmpty() && !protection.holdsHalfOfAPair(access.step())) {
        locks.put(access, held);
      }
    }
    Map<Access, Long> company = new HashMap<>();
    locks.forEach(
        (access, held) ->
            company.put(
                access,
                locks.values().stream().filter(other -> protection.mayMeet(held, other)).count()));
    // Of two locks that are used as often, the one that comes first in the code is the usual one.
    List<Access> ranked = new ArrayList<>(locks.keySet());
    ranked.sort(Access::inCodeOrder);
    ranked.sort(Comparator.comparing(access -> -company.getOrDefault(access, 0L)));
    for (int i = 0; i < ranked.size(); i++) {
      Access odd = ranked.get(i);
      Set<LockName> oddLocks = Objects.requireNonNull(locks.get(odd));
      for (Access usual : ranked.subList(0, i)) {
        Set<LockName> usualLocks = Objects.requireNonNull(locks.get(usual));
        if (collide(odd, usual)
            && !protection.mayMeet(oddLocks, usualLocks)
            && isInService(protection, odd)
            && isInService(protection, usual)) {
          return new LockConflict(
              odd, oddLocks.iterator().next(), usual, usualLocks.iterator().next());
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
    return (usual.writes() && odd.kind() != Access.Kind.LOOK)
        || (odd.writes() && usual.kind() == Access.Kind.ITERATE);
  }

  /** Names both locks and both methods, to follow a verb. */
  String inWords() {
    return "under %s in %s, but under %s in %s"
        .formatted(oddLock.inWords(), odd.place(), usualLock.inWords(), usual.place());
  }
}
