package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import java.util.Set;

/** Tells the look-ups of an address that wait for nothing. */
final class LocalAddresses {
  private static final Set<String> BINDERS =
      Set.of(
          "DatagramSocket",
          "MulticastSocket",
          "ServerSocket",
          "bind",
          "getByInetAddress",
          "setInterface");

  private LocalAddresses() {}

  /** Whether a look-up needs no name server: it is of a numeric address, or of this host. */
  static boolean resolvesLocally(Call call) {
    return call.target().owner().equals("java/net/InetAddress")
        && call.name().equals("getByName")
        && (parsesAddress(call) || isBoundTo(call));
  }

  /** A socket can only be bound to an address of its own host. */
  private static boolean isBoundTo(Call lookUp) {
    for (Call call : lookUp.body().calls()) {
      String owner = call.target().owner();
      if (owner.startsWith("java/n")
          && BINDERS.contains(call.isNew() ? Names.simple(owner) : call.name())) {
        for (Value argument : call.arguments()) {
          if (Values.derives(argument, lookUp.result()::equals)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private static boolean parsesAddress(Call call) {
    return call.argument(0) instanceof Value.Constant literal
        && literal.value() instanceof String text
        && text.matches("[0-9.]+");
  }
}
