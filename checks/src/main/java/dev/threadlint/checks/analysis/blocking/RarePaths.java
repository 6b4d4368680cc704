package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Outline;
import dev.threadlint.checks.facts.Value;
import java.util.HashSet;
import java.util.Set;

/** Tells the calls that a method makes only sometimes. */
final class RarePaths {
  private static final Set<String> ENDING_WORDS =
      Set.of("close", "destroy", "disconnect", "dispose", "shutdown", "stop", "terminate");

  /** How a value is read from a holder such as an {@code AtomicReference} or a map. */
  private static final Set<String> UNWRAPPERS = Set.of("get", "isPresent");

  private RarePaths() {}

  /** Whether a call runs only while a field is unset that the method then sets. */
  static boolean isLazyInitialisation(Call call) {
    Set<String> written = new HashSet<>();
    for (Outline.FieldUse use : call.body().method().outline().fields()) {
      if (use.write()) {
        written.add(use.name());
      }
    }
    for (Call other : call.body().calls()) {
      if ((other.name().equals("set") || other.name().equals("put"))
          && other.receiver() instanceof Value.Field holder) {
        written.add(holder.name());
      }
    }
    // In close(), such a field says "closed", and the one time is what the call is for.
    return !written.isEmpty()
        && !Names.hasWord(call.body().method().name(), ENDING_WORDS)
        && call.body()
            .flow()
            .isGuarded(call, (truth, holds) -> !holds && reads(truth.value(), written));
  }

  private static boolean reads(Value tested, Set<String> fields) {
    for (Value option : tested.alternatives()) {
      Call getter = Values.callOf(option);
      if (option instanceof Value.Field field && fields.contains(field.name())) {
        return true;
      } else if (getter != null && getter.hasReceiver() && UNWRAPPERS.contains(getter.name())) {
        return reads(getter.operands().get(0), fields);
      }
    }
    return false;
  }

  /** The JVM remembers the host names that it has resolved. */
  static boolean isCachedLookUp(Call call) {
    return call.target().owner().equals("java/net/InetAddress") && call.name().startsWith("get");
  }

  /** Whether a method can return without making a call. */
  static boolean isOptional(Call call) {
    return call.body().flow().canReturnWithout(call);
  }

  /** Whether a call runs only after an exception. */
  static boolean isRecovery(Call call) {
    return !call.site().inFinally()
        && !call.body().method().outline().caught().isEmpty()
        && call.body().flow().isHandler(call);
  }
}
