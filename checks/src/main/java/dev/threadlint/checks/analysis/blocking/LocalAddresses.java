package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;

/** Tells the look-ups of an address that wait for nothing. */
final class LocalAddresses {
  private LocalAddresses() {}

  /** Whether a look-up needs no name server: it is of a numeric address, or of this host. */
  static boolean resolvesLocally(Program program, Call call) {
    return call.target().owner().startsWith("java/net/Inet")
        && call.target().descriptor().startsWith("(Ljava/lang/String;")
        && (isLiteral(call.argument(0)) || isBoundTo(program, call));
  }

  /** A socket can only be bound to an address of its own host. */
  private static boolean isBoundTo(Program program, Call lookUp) {
    for (Call call : lookUp.body().calls()) {
      if (program.is(call, Role.BINDS_ADDRESS)) {
        for (Value argument : call.arguments()) {
          for (Value address : Values.of(program).origins(argument)) {
            if (Values.derives(address, lookUp.result()::equals)) {
              return true;
            }
          }
        }
      }
    }
    return false;
  }

  private static boolean isLiteral(Value host) {
    return host instanceof Value.Constant literal
        && literal.value() instanceof String text
        && text.matches("[0-9.]+|.*:.*|localhost");
  }
}
