package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.locks.Monitors;
import dev.threadlint.checks.analysis.reach.Region;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
  private final List<Body> file;
  private final Values values;
  private final Streams streams;
  private final Channels channels;

  /** Takes the bodies of one source file, in which a monitor's other uses are looked for. */
  public IoInMonitor(Program program, List<Body> file) {
    this.program = program;
    this.file = file;
    this.values = Values.of(program);
    this.streams = new Streams(program);
    this.channels = new Channels(program);
  }

  /** The IO in a body's synchronized regions, and in the lambdas that those run at once. */
  public List<Blocking.Blocked> in(Body body) {
    List<Call> guarded = new ArrayList<>(0);
    for (Call call : body.calls()) {
      if (Monitors.anyAt(call)) {
        guarded.add(call);
      }
    }
    List<Blocking.Blocked> found = new ArrayList<>(0);
    for (Region.Member member : Region.of(program, guarded)) {
      Block kind = kindOf(member.call(), member.outermost());
      if (kind != null) {
        found.add(new Blocking.Blocked(member.call(), member.outermost(), kind, List.of()));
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
      if (!roles.has(kind.role)) {
        continue;
      } else if (call.hasReceiver() && streams.isStream(call.target().owner())) {
        return onStream(kind, call.receiver(), outermost);
      } else if (kind == Block.STREAM || isLocal(call)) {
        return null;
      }
      return call.hasReceiver() && isOwnMonitor(call.receiver(), outermost) ? null : kind;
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
    return Sockets.resolvesLocally(call)
        || Urls.readsKnownHeader(values, call)
        || (Urls.isOpenedBy(call)
            && (!Urls.isRemote(values, call.receiver()) || Urls.isListedResource(program, call)));
  }

  /** As in {@code synchronized (session) { session.sendMessage(text); }}. */
  private boolean isOwnMonitor(Value connection, Call outermost) {
    return Monitors.at(outermost).stream().allMatch(held -> values.same(held.object(), connection));
  }

  private @Nullable Block onStream(Block modelled, Value stream, Call outermost) {
    Streams.Origin origin = streams.origin(stream);
    if (origin.kind() == null || (origin.kind() == Block.STREAM && isGivenMemory(origin))) {
      return null;
    }
    Value holder = origin.holder() == null ? stream : origin.holder();
    for (Monitors.Held held : Monitors.at(outermost)) {
      if (!isOrWraps(held.object(), stream)
          && !isOrWraps(held.object(), holder)
          && !guardsOnly(held.object(), holder)) {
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

  /** Whether a monitor is the stream, or a stream around it. */
  private boolean isOrWraps(Value monitor, Value stream) {
    if (values.same(monitor, stream)) {
      return true;
    } else if (!streams.isStream(monitor.type())) {
      return false;
    }
    return (stream instanceof Value.Field field && monitor.equals(field.base()))
        || values.sources(monitor).stream()
            .anyMatch(made -> made instanceof Value.Result wrapper && uses(wrapper.call(), stream));
  }

  /** Whether every region of a monitor uses the stream in a field, and changes no other state. */
  private boolean guardsOnly(Value monitor, Value stream) {
    if (!(stream instanceof Value.Field)) {
      return false;
    }
    Map<Object, Boolean> usesStream = new HashMap<>();
    for (Body body : file) {
      Value own = Monitors.ofMethod(body);
      if (own != null && own.equals(monitor)) {
        usesStream.put(body, false);
      }
      for (Step step : body.steps()) {
        if (step.kind() == Step.Kind.MONITOR && step.value().equals(monitor)) {
          usesStream.put(step, false);
        }
        for (Monitors.Held held : Monitors.at(step)) {
          if (held.object().equals(monitor)) {
            if (changesOtherState(step)) {
              return false;
            }
            usesStream.merge(
                held.entry() == null ? body : held.entry(),
                uses(step, stream) || callsUserOf(step, stream),
                Boolean::logicalOr);
          }
        }
      }
    }
    return !usesStream.containsValue(false);
  }

  private boolean changesOtherState(Step step) {
    if (step instanceof Call call) {
      return call.hasReceiver()
          && call.receiver() instanceof Value.Field field
          && (program.isSubtype(field.type(), "java/util/Collection")
              || program.isSubtype(field.type(), "java/util/Map"));
    }
    return step.kind() == Step.Kind.WRITE
        && step.operands().get(0) instanceof Value.Field field
        && !streams.isStream(field.type());
  }

  private boolean callsUserOf(Step step, Value stream) {
    if (!(step instanceof Call call)) {
      return false;
    }
    List<Body> code = new ArrayList<>(Callees.of(program).of(call));
    for (Value argument : call.arguments()) {
      if (argument instanceof Value.Lambda lambda) {
        code.add(lambda.body());
      }
    }
    return code.stream()
        .filter(file::contains)
        .flatMap(body -> body.steps().stream())
        .anyMatch(inner -> uses(inner, stream));
  }

  private boolean uses(Step step, Value stream) {
    return step.operands().stream().anyMatch(operand -> values.same(operand, stream));
  }
}
