package dev.threadlint.checks.analysis.objects;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.function.Predicate;

/** Recognises concurrent maps, also where they are declared as {@code Map}. */
public final class ConcurrentMaps {
  private ConcurrentMaps() {}

  /** Whether a method is named as those are that update a map through a function. */
  public static boolean isCompute(MethodRef ref) {
    return ref.name().startsWith("compute") || ref.name().equals("merge");
  }

  /** Whether a call runs its function under a lock inside the map. */
  public static boolean computesUnderLock(Program program, Call call) {
    MethodRef target = call.target();
    return isCompute(target)
        && isAlways(
            program,
            call,
            type ->
                program
                    .library()
                    .roles(new MethodRef(type, target.name(), target.descriptor()))
                    .has(Role.MAP_COMPUTE));
  }

  /** Whether a call is made on a concurrent map. */
  public static boolean isOnOne(Program program, Call call) {
    return isAlways(program, call, type -> program.library().roles(type).has(Role.CONCURRENT_MAP));
  }

  /** Whether the receiver's class passes a test: the one it is made as, or else declared as. */
  private static boolean isAlways(Program program, Call call, Predicate<String> test) {
    if (!call.hasReceiver() || !program.isSubtype(call.target().owner(), "java/util/Map")) {
      return false;
    }
    for (Value origin : Values.of(program).origins(call.receiver())) {
      boolean exact = origin instanceof Value.Result made && made.call().isNew();
      if (!test.test(origin.type()) && (exact || !test.test(call.target().owner()))) {
        return false;
      }
    }
    return true;
  }
}
