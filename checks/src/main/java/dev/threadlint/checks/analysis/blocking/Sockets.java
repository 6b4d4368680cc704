package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Tells the socket IO that waits for nothing, or that a lock is there for. */
public final class Sockets {
  private static final Set<String> SOCKET = Set.of("socket");
  private static final Set<String> TRANSFERS = Set.of("flush", "read", "write");

  private Sockets() {}

  /** Whether a call is on a channel, in a class that makes its channels non-blocking. */
  static boolean isNonBlocking(Program program, Call call) {
    String owner = call.target().owner();
    if (!call.hasReceiver()
        || !owner.startsWith("java/nio/channels/")
        || !program.isSubtype(owner, "java/nio/channels/SelectableChannel")) {
      return false;
    }
    ClassInfo type = program.type(call.body().method().owner().name());
    boolean nonBlocking = false;
    for (MethodInfo method : type == null ? List.<MethodInfo>of() : type.methods()) {
      Body code =
          method.outline().calls().stream().anyMatch(Sockets::setsMode) ? method.body() : null;
      for (Body body : code == null ? List.<Body>of() : code.withLambdas()) {
        for (Call setter : body.calls()) {
          if (setsMode(setter.target())) {
            if (!(setter.argument(0) instanceof Value.Constant blocking) || blocking.truthy()) {
              return false;
            }
            nonBlocking = true;
          }
        }
      }
    }
    return nonBlocking;
  }

  private static boolean setsMode(MethodRef ref) {
    return ref.name().equals("configureBlocking");
  }

  /** Whether a call reads or writes a wrapper of a socket that its class holds in a field. */
  public static boolean isOnOwnWrapper(Call call) {
    return TRANSFERS.contains(call.name())
        && call.receiver() instanceof Value.Field field
        && field.base() instanceof Value.This
        && Names.hasWord(Names.simple(field.type()), SOCKET);
  }

  /** Whether a host is looked up by its numeric address, which asks no name server. */
  static boolean parsesAddress(Call call) {
    if (!call.name().equals("getByName")) {
      return false;
    }
    Value host = call.argument(0);
    return host instanceof Value.Result getter
        ? Stream.of("IP", "Ip", "HostAddress").anyMatch(getter.call().name()::endsWith)
        : host instanceof Value.Constant literal
            && literal.value() instanceof String text
            && text.matches("[0-9.]+");
  }
}
