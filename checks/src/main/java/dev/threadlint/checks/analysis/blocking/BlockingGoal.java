package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.futures.DoneFutures;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.reach.Doubt;
import dev.threadlint.checks.analysis.reach.Effect;
import dev.threadlint.checks.analysis.reach.Goal;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Implementations;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Looks for blocking. An effect's subject is the stream, future, monitor or condition on which it
 * depends whether the effect matters; with no subject it always does.
 */
final class BlockingGoal implements Goal {
  private static final Block[] KINDS = Block.values();

  private final Program program;
  private final Map<Block, Doubt> wanted;
  private final Plausibility plausibility;
  private final Values values;
  private final Streams streams;
  private final Channels channels;
  private final DoneFutures futures;

  /** Each wanted kind comes with the doubt that it starts with. */
  BlockingGoal(Program program, Map<Block, Doubt> wanted) {
    this.plausibility = new Plausibility(program);
    this.program = program;
    this.wanted = wanted;
    this.values = Values.of(program);
    this.streams = new Streams(program);
    this.channels = new Channels(program);
    this.futures = DoneFutures.of(program);
  }

  @Override
  public Set<Effect> direct(Call call) {
    if (closesKeptConnection(call) && wanted.containsKey(Block.DATABASE)) {
      return Set.of(new Effect(Block.DATABASE, null, wanted.get(Block.DATABASE)));
    }
    Roles roles = program.roles(call);
    if (roles.isEmpty()) {
      return Set.of();
    }
    Set<Effect> effects = new LinkedHashSet<>();
    for (Block kind : KINDS) {
      if (roles.has(kind.role) && wanted.containsKey(kind) && !roles.has(Role.NEVER_BLOCKS)) {
        Effect effect = modelled(kind, call);
        if (effect != null) {
          effects.add(
              effect.with(
                  plausibility.ofCause(call, kind, Objects.requireNonNull(wanted.get(kind)))));
        }
        break;
      }
    }
    if (roles.has(Role.ARGUMENT_IO)) {
      List<String> types = call.target().parameterTypes();
      for (int i = 0; i < types.size(); i++) {
        Effect effect = onArgument(types.get(i), call.argument(i));
        if (effect != null && wanted.containsKey(effect.what())) {
          effects.add(effect.with(Objects.requireNonNull(wanted.get(effect.what()))));
        }
      }
    }
    return effects;
  }

  /** A file or URL is opened only where the method asks for one; as an object it is mere data. */
  private @Nullable Effect onArgument(String declared, Value argument) {
    return switch (declared) {
      case "java/io/File", "java/nio/file/Path" -> new Effect(Block.FILE, null);
      case "java/net/URL" -> Urls.opening(values, argument);
      default ->
          wanted.containsKey(Block.STREAM) && streams.isStream(argument.type())
              ? onStream(Block.STREAM, argument)
              : null;
    };
  }

  /** Closing a borrowed connection only hands it back, but one in a field is likely a real one. */
  private static boolean closesKeptConnection(Call call) {
    return call.name().equals("close")
        && call.target().owner().equals("java/sql/Connection")
        && call.receiver() instanceof Value.Field;
  }

  private @Nullable Effect modelled(Block kind, Call call) {
    if ((kind == Block.WAIT || kind == Block.FUTURE) && hasNoTime(call)) {
      return null;
    } else if (kind == Block.FUTURE) {
      return onFuture(call.hasReceiver() ? call.receiver() : call.argument(0), call);
    } else if (kind.awaitsSignal()) {
      return new Effect(kind, values.simplify(kind.awaitedBy(call)));
    } else if (kind == Block.HTTP && Urls.readsKnownHeader(values, call)) {
      return null;
    } else if (kind == Block.HTTP && Urls.isOpenedBy(call)) {
      return Urls.isListedResource(program, call) ? null : Urls.opening(values, call.receiver());
    } else if ((kind == Block.WAIT && (isUnboundedPut(call) || isUnreadStream(call)))
        || isDriversOwnCursor(call)
        || Sockets.resolvesLocally(call)
        || RarePaths.isStartUpLookUp(call)
        || (kind.isStreamIo() && channels.isNonBlocking(call))) {
      return null;
    } else if (kind.isStreamIo() && call.hasReceiver() && streams.isStream(call.target().owner())) {
      return call.target().isConstructor()
          ? new Effect(kind, null)
          : onStream(kind, call.receiver());
    }
    return kind == Block.STREAM ? null : new Effect(kind, null);
  }

  /** Whether a call's time limit is zero, as in {@code poll(0, SECONDS)}, so that it only asks. */
  private static boolean hasNoTime(Call call) {
    List<String> types = call.target().parameterTypes();
    int unit = types.indexOf("java/util/concurrent/TimeUnit");
    if (unit > 0) {
      return call.target().owner().startsWith("java/") && isZero(call.argument(unit - 1));
    }
    return !types.isEmpty()
        && call.name().equals("poll")
        && (types.get(0).equals("java/time/Duration") || types.get(0).endsWith("Timer"))
        && isZero(call.argument(0));
  }

  private static boolean isZero(Value time) {
    if (time instanceof Value.Result made) {
      return made.call().arguments().size() == 1
          && made.call().argument(0) instanceof Value.Constant amount
          && isZero(amount);
    }
    return time instanceof Value.Field field
        ? field.name().equals("ZERO")
        : time instanceof Value.Constant amount
            && amount.value() instanceof Number
            && !amount.truthy();
  }

  private boolean isUnboundedPut(Call call) {
    return (call.name().startsWith("put") || call.name().startsWith("offer"))
        && values.alwaysFrom(call.receiver(), Role.UNBOUNDED_QUEUE);
  }

  /** A stream over a publisher waits only where it is read. */
  private boolean isUnreadStream(Call call) {
    return call.target().returnType().equals("java/util/stream/Stream")
        && Callbacks.of(program).terminalOf(call) == null;
  }

  /** A JDBC driver steps through rows that it has read already; its queries are what blocks. */
  private boolean isDriversOwnCursor(Call call) {
    return call.name().equals("next")
        && call.target().owner().equals("java/sql/ResultSet")
        && program.isOwn(call.body().method().owner().name())
        && Implementations.of(program).subtypes("java/sql/Driver").stream()
            .anyMatch(program::isOwn);
  }

  private @Nullable Effect onFuture(Value future, Call call) {
    return futures.isDone(future, call) ? null : new Effect(Block.FUTURE, values.simplify(future));
  }

  private @Nullable Effect onStream(Block known, Value stream) {
    Streams.Origin origin = streams.origin(stream);
    if (origin.kind() == null) {
      return null;
    }
    Block kind = origin.kind() == Block.STREAM ? known : origin.kind();
    Value holder = origin.holder();
    // A stream held by another object is that object's, unless it only stands in for the stream.
    while (holder instanceof Value.Field field
        && field.base() != null
        && !(field.base() instanceof Value.This)) {
      holder = streams.isStream(field.base().type()) ? field.base() : null;
    }
    return holder == null && kind == Block.STREAM ? null : new Effect(kind, holder);
  }

  @Override
  public boolean looksInside(Call call) {
    Roles roles = program.roles(call);
    if (roles.has(Role.NEVER_BLOCKS)
        || (call.name().equals("poll") && hasNoTime(call))
        || (call.isNew() && program.isSubtype(call.target().owner(), "java/lang/Throwable"))) {
      return false;
    }
    boolean modelled = roles.has(Role.STREAM_IO) || roles.has(Role.ARGUMENT_IO);
    if (roles.hasAny(Blocking.ROLES)
        && !(modelled && program.isOwn(call.target().owner()) && !channels.isNonBlocking(call))) {
      return false;
    }
    return !roles.has(Role.SUBMITS_TASK)
        && !roles.has(Role.LOCK_ACQUIRE)
        && !roles.has(Role.LOCK_TRY)
        && !roles.has(Role.LOCK_RELEASE)
        && !Advice.of(program).leavesThread(call);
  }

  @Override
  public boolean isCertain(Effect effect) {
    return effect.subject() == null;
  }

  @Override
  public @Nullable Effect leaving(Effect effect, Call call) {
    Effect seen = effect.subject() == null ? effect : nameable(effect, call.body());
    Doubt doubt = seen == null ? null : plausibility.leaving(seen, call);
    if (seen == null || doubt == null) {
      return null;
    } else if (seen.subject() == null && Sockets.isOnOwnWrapper(call)) {
      // However the wrapper waits, it is this class's socket to the callers.
      return new Effect(Block.NETWORK, call.receiver(), doubt);
    }
    Value opened = seen.subject() == null && doubt.isOccasional() ? keptStream(call) : null;
    return opened == null ? seen.with(doubt) : new Effect(Block.STREAM, opened, doubt);
  }

  /** The stream in a field that a call opens on first use, which is part of using it. */
  private @Nullable Value keptStream(Call call) {
    for (Step write : call.body().steps(Step.Kind.WRITE)) {
      if (write.operands().get(0) instanceof Value.Field field
          && field.base() instanceof Value.This
          && streams.isStream(field.type())
          && RarePaths.initialises(call, field::equals)) {
        return field;
      }
    }
    List<Step> returns = call.body().steps(Step.Kind.RETURN);
    return returns.size() == 1
            && returns.get(0).value() instanceof Value.Field field
            && field.base() instanceof Value.This
            && streams.isStream(field.type())
        ? field
        : null;
  }

  @Override
  public @Nullable Effect atCall(Effect effect, Call call, Body callee) {
    Effect here = effect.subject() == null ? effect : bound(effect, call, callee);
    return here == null ? null : here.with(plausibility.atCall(effect.doubt(), call, callee));
  }

  private @Nullable Effect bound(Effect effect, Call call, Body callee) {
    Block kind = (Block) effect.what();
    Value subject = values.bind(Objects.requireNonNull(effect.subject()), call, callee);
    if (kind.isStreamIo()) {
      return channels.isNonBlocking(subject.type(), call.body()) ? null : onStream(kind, subject);
    } else if (kind == Block.HTTP) {
      return Urls.opening(values, subject);
    }
    return kind == Block.FUTURE ? onFuture(subject, call) : new Effect(kind, subject);
  }

  /** The effect with a subject that callers can name, or else with none. */
  private static @Nullable Effect nameable(Effect effect, Body body) {
    Block kind = (Block) effect.what();
    Value subject = Objects.requireNonNull(effect.subject());
    boolean kept;
    if (kind == Block.FUTURE) {
      kept = subject instanceof Value.Parameter;
    } else {
      boolean captured =
          Values.root(subject) instanceof Value.Result result && !result.call().body().equals(body);
      kept = Values.isPath(subject) || (captured && body.isLambda());
    }
    // A lambda's own parameters come from a library, so no caller can say more about them.
    if (body.isLambda()
        && Values.root(subject) instanceof Value.Parameter parameter
        && parameter.body().equals(body)) {
      kept = false;
    }
    return kept ? effect : kind == Block.STREAM ? null : new Effect(kind, null, effect.doubt());
  }
}
