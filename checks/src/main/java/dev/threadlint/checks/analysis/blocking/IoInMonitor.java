package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.locks.Hold;
import dev.threadlint.checks.analysis.locks.Monitors;
import dev.threadlint.checks.analysis.reach.Region;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The textbook form of blocking under a monitor: a call that the models name as IO, written inside
 * {@code synchronized}. The exceptions are a stream in memory, and a monitor that guards that one
 * stream and nothing else.
 */
public final class IoInMonitor {
  private static final List<Block> KINDS =
      List.of(
          Block.HTTP,
          Block.DATABASE,
          Block.MESSAGING,
          Block.NETWORK,
          Block.FILE,
          Block.PROCESS,
          Block.STREAM);

  private final Program program;
  private final LockPurpose purpose;
  private final Values values;
  private final Streams streams;
  private final Channels channels;

  public IoInMonitor(Program program) {
    this.program = program;
    this.purpose = new LockPurpose(program);
    this.values = Values.of(program);
    this.streams = new Streams(program);
    this.channels = new Channels(program);
  }

  /** The IO among calls under a monitor, and in the lambdas that those run at once. */
  public List<Blocking.Blocked> among(List<Call> guarded) {
    List<Blocking.Blocked> found = new ArrayList<>(0);
    for (Region.Member member : Region.of(program, guarded)) {
      Call call = member.call();
      Block kind = kindOf(call, member.outermost());
      if (kind != null) {
        found.add(
            new Blocking.Blocked(call, member.outermost(), call, kind, List.of(), Evidence.SHOWN));
      }
    }
    return found;
  }

  private @Nullable Block kindOf(Call call, Call outermost) {
    Roles roles = program.roles(call);
    if (roles.isEmpty() || roles.has(Role.NEVER_BLOCKS) || channels.isNonBlocking(call)) {
      return null;
    }
    for (Block kind : KINDS) {
      if (!kind.isAmong(roles)) {
        continue;
      } else if (call.hasReceiver() && streams.isStream(call.target().owner())) {
        return onStream(kind, call.receiver(), outermost);
      } else if (kind == Block.STREAM || isLocal(call)) {
        return null;
      }
      return isOwnMonitor(call, outermost) ? null : kind;
    }
    for (Value argument : roles.has(Role.ARGUMENT_IO) ? call.arguments() : List.<Value>of()) {
      Block kind =
          streams.isStream(argument.type()) ? onStream(Block.STREAM, argument, outermost) : null;
      if (kind != null) {
        return kind;
      }
    }
    return null;
  }

  /** Calls that are IO in general, but not with these operands. */
  private boolean isLocal(Call call) {
    return LocalAddresses.resolvesLocally(program, call)
        || LazyResults.isUnread(program, call)
        || Urls.readsKnownHeader(values, call)
        || (Urls.isOpenedBy(call)
            && (!Urls.isRemote(program, call.receiver()) || Urls.isListedResource(call)));
  }

  private boolean isOwnMonitor(Call call, Call outermost) {
    return Monitors.at(outermost).stream()
        .allMatch(held -> purpose.isOwnLockOf(call, held.object()));
  }

  private @Nullable Block onStream(Block modelled, Value stream, Call outermost) {
    Streams.Origin origin = streams.origin(stream);
    if (origin.kind() == null || (origin.kind() == Block.STREAM && isGivenMemory(origin))) {
      return null;
    }
    Value holder = origin.holder() == null ? stream : origin.holder();
    for (Monitors.Held held : Monitors.at(outermost)) {
      Hold hold = new Hold(held.object(), outermost.body(), held.entry(), false, true);
      if (!purpose.isOrWraps(held.object(), stream)
          && !purpose.isOrWraps(held.object(), holder)
          && !(holder instanceof Value.Field field && purpose.guardsOnly(hold, field.name()))) {
        return origin.kind() == Block.STREAM ? modelled : origin.kind();
      }
    }
    return null;
  }

  /** Whether the stream is a private method's parameter, and every caller gives one in memory. */
  private boolean isGivenMemory(Streams.Origin origin) {
    if (!(origin.holder() instanceof Value.Parameter parameter) || parameter.body().isLambda()) {
      return false;
    }
    MethodInfo method = parameter.body().method();
    List<Call> callers = method.isPrivate() ? Callees.of(program).callersOf(method) : List.of();
    return !callers.isEmpty()
        && callers.stream()
            .allMatch(call -> streams.origin(call.argument(parameter.index())).kind() == null);
  }
}
