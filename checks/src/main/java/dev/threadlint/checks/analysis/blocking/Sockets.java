package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.Set;
import java.util.stream.Stream;

/** Tells the look-ups that wait for nothing, and the socket IO that a lock is there for. */
public final class Sockets {
  private static final Set<String> SOCKET = Set.of("socket");
  private static final Set<String> TRANSFERS = Set.of("flush", "read", "write");

  private static final Set<String> BINDERS =
      Set.of(
          "DatagramSocket",
          "MulticastSocket",
          "ServerSocket",
          "bind",
          "getByInetAddress",
          "setInterface");

  private Sockets() {}

  /** Whether a call reads or writes a wrapper of a socket that its class holds in a field. */
  public static boolean isOnOwnWrapper(Call call) {
    return TRANSFERS.contains(call.name())
        && call.receiver() instanceof Value.Field field
        && field.base() instanceof Value.This
        && Names.hasWord(Names.simple(field.type()), SOCKET);
  }

  /**
   * Whether a call sends on this very session, itself or through a view of it. A WebSocket session
   * allows one send at a time, and its own monitor is the usual way to ensure that.
   */
  public static boolean sendsOn(Program program, Call call, Value session) {
    if (!call.name().startsWith("send")
        || !call.hasReceiver()
        || !program.is(call, Role.NETWORK_IO)) {
      return false;
    }
    Values values = Values.of(program);
    Call view = Values.callOf(call.receiver());
    return values.same(call.receiver(), session)
        || (view != null
            && view.name().equals("getBasicRemote")
            && values.same(view.receiver(), session));
  }

  /** Whether a look-up needs no name server: it is of a numeric address, or of this host. */
  static boolean resolvesLocally(Call call) {
    return call.name().equals("getByName") && (parsesAddress(call) || isBoundTo(call));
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
    Value host = call.argument(0);
    return host instanceof Value.Result getter
        ? Stream.of("IP", "Ip", "HostAddress").anyMatch(getter.call().name()::endsWith)
        : host instanceof Value.Constant literal
            && literal.value() instanceof String text
            && text.matches("[0-9.]+");
  }
}
