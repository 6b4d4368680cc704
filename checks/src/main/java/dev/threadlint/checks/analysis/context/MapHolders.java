package dev.threadlint.checks.analysis.context;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Holders that keep their state in a thread local's own map, as the MDC does. What tells one from a
 * per-thread cache is its name, a method that clears it, and a setter that stores what it is given.
 */
final class MapHolders {
  private static final Set<String> STORES = Set.of("put", "putAll");
  private static final Set<String> REMOVALS = Set.of("remove", "clear");

  private MapHolders() {}

  /** Whether a class is such a holder. This reads no bodies. */
  static boolean includes(Program program, ClassInfo type) {
    String name = type.name();
    if (!(name.endsWith("Context") || name.endsWith("ContextHolder"))) {
      return false;
    }
    boolean stores = false;
    boolean clears = false;
    for (MethodInfo method : type.methods()) {
      stores = stores || callsOnOwnMap(program, method, STORES);
      clears =
          clears
              || callsOnOwnMap(program, method, REMOVALS)
              || calls(program, method, Role.THREAD_LOCAL_REMOVE);
    }
    return stores && clears;
  }

  /** Whether a method of a holder stores in its map or removes from it. This reads no bodies. */
  static boolean changes(Program program, MethodInfo method) {
    return (callsOnOwnMap(program, method, STORES) || callsOnOwnMap(program, method, REMOVALS))
        && includes(program, method.owner());
  }

  /** The {@code get} that gave the map, if a call is a holder's store or removal; or null. */
  static @Nullable Call readBehind(Program program, Call call) {
    if (!(isOnMap(call.target(), STORES) || isOnMap(call.target(), REMOVALS))
        || !changes(program, call.body().method())
        || (stores(call) && !(call.value() instanceof Value.Parameter))) {
      return null;
    }
    for (Value map : call.receiver().alternatives()) {
      if (map instanceof Value.Result read && program.is(read.call(), Role.THREAD_LOCAL_GET)) {
        return read.call();
      }
    }
    return null;
  }

  /** Whether a call on a map stores, as opposed to removes. */
  static boolean stores(Call call) {
    return STORES.contains(call.name());
  }

  /** Whether a slot is the map of such a holder. */
  static boolean holds(Program program, Slot slot) {
    FieldInfo field = slot.variable() instanceof Value.Field named ? program.field(named) : null;
    if (field == null || !includes(program, field.owner())) {
      return false;
    }
    return field.owner().methods().stream()
        .map(MethodInfo::body)
        .filter(Objects::nonNull)
        .flatMap(body -> body.calls().stream())
        .map(call -> stores(call) ? readBehind(program, call) : null)
        .anyMatch(read -> read != null && Values.of(program).names(read.receiver(), field));
  }

  private static boolean callsOnOwnMap(Program program, MethodInfo method, Set<String> names) {
    for (MethodRef call : method.outline().calls()) {
      if (isOnMap(call, names)) {
        return calls(program, method, Role.THREAD_LOCAL_GET);
      }
    }
    return false;
  }

  private static boolean isOnMap(MethodRef call, Set<String> names) {
    return names.contains(call.name()) && call.owner().endsWith("Map");
  }

  private static boolean calls(Program program, MethodInfo method, Role role) {
    return Accesses.calls(program, method, EnumSet.of(role));
  }
}
