package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.futures.DoneFutures;
import dev.threadlint.checks.analysis.locks.Holds;
import dev.threadlint.checks.analysis.locks.Monitors;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.reach.Effect;
import dev.threadlint.checks.analysis.reach.Goal;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Looks for blocking. An effect's subject is the stream, future, monitor or condition on which it
 * depends whether the effect matters; with no subject it always does.
 */
final class BlockingGoal implements Goal {
  private static final Block[] KINDS = Block.values();
  private static final int FEW_IMPLEMENTATIONS = 3;
  private static final Evidence UNREAD =
      Evidence.suspected(
          "a class that it calls is not on the class path, so its code was not read");

  private final Program program;
  private final Set<Block> wanted;
  private final PathEvidence paths;
  private final Values values;
  private final Streams streams;
  private final Channels channels;
  private final DoneFutures futures;
  private final RemoteProxies proxies;

  BlockingGoal(Program program, Set<Block> wanted, PathEvidence paths) {
    this.program = program;
    this.wanted = wanted;
    this.paths = paths;
    this.values = Values.of(program);
    this.streams = new Streams(program);
    this.channels = new Channels(program);
    this.futures = DoneFutures.of(program);
    this.proxies = RemoteProxies.of(program);
  }

  @Override
  public Set<Effect> direct(Call call) {
    Roles roles = program.roles(call);
    if (proxies.isRemote(call)) {
      return wanted.contains(Block.HTTP) ? Set.of(new Effect(Block.HTTP, null)) : Set.of();
    } else if (roles.isEmpty()) {
      return isUnread(call) ? Set.of(new Effect(Block.UNREAD, null).restingOn(UNREAD)) : Set.of();
    }
    Set<Effect> effects = new LinkedHashSet<>();
    for (Block kind : KINDS) {
      if (kind.isAmong(roles) && wanted.contains(kind)) {
        Effect effect = roles.has(Role.NEVER_BLOCKS) ? null : modelled(kind, call);
        if (effect != null) {
          effects.add(effect.restingOn(paths.ofCause(call)));
        }
        break;
      }
    }
    // To a search that leaves waits out, one for an asynchronous client is still a remote call.
    if (!wanted.contains(Block.WAIT)
        && wanted.contains(Block.HTTP)
        && AwaitedCalls.awaitsHttp(program, call)) {
      effects.add(new Effect(Block.HTTP, null));
    }
    if (roles.has(Role.ARGUMENT_IO)) {
      List<String> types = call.target().parameterTypes();
      for (int i = 0; i < types.size(); i++) {
        Effect effect = onArgument(types.get(i), call.argument(i));
        if (effect != null && wanted.contains((Block) effect.what())) {
          effects.add(effect);
        }
      }
    }
    return effects;
  }

  /** A library's calls into missing classes are to its optional dependencies, and do not run. */
  private boolean isUnread(Call call) {
    String owner = call.target().owner();
    return !owner.startsWith("java/")
        && !owner.startsWith("[")
        && program.type(owner) == null
        && program.isOwn(call.body().method().owner().name());
  }

  /** A file or URL is opened only where the method asks for one; as an object it is mere data. */
  private @Nullable Effect onArgument(String declared, Value argument) {
    return switch (declared) {
      case "java/io/File", "java/nio/file/Path" -> new Effect(Block.FILE, null);
      case "java/net/URL" -> Urls.opening(program, argument);
      default ->
          wanted.contains(Block.STREAM) && streams.isStream(argument.type())
              ? onStream(Block.STREAM, argument)
              : null;
    };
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
      return Urls.isListedResource(call) ? null : Urls.opening(program, call.receiver());
    } else if ((kind == Block.WAIT && isUnboundedPut(call))
        || LazyResults.isUnread(program, call)
        || LocalAddresses.resolvesLocally(program, call)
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
  private boolean hasNoTime(Call call) {
    List<String> types = call.target().parameterTypes();
    int unit = types.indexOf("java/util/concurrent/TimeUnit");
    if (unit > 0) {
      return call.target().owner().startsWith("java/") && isZero(call.argument(unit - 1));
    }
    return !types.isEmpty()
        && call.name().equals("poll")
        && !program.isOwn(call.target().owner())
        && types.get(0).equals("java/time/Duration")
        && isZero(call.argument(0));
  }

  private static boolean isZero(Value time) {
    if (time instanceof Value.Result made) {
      return made.call().arguments().size() == 1
          && made.call().argument(0) instanceof Value.Constant amount
          && isZero(amount);
    }
    return time instanceof Value.Field field
        ? field.owner().equals("java/time/Duration") && field.name().equals("ZERO")
        : time instanceof Value.Constant amount
            && amount.value() instanceof Number
            && !amount.truthy();
  }

  private boolean isUnboundedPut(Call call) {
    return (call.name().startsWith("put") || call.name().startsWith("offer"))
        && values.alwaysFrom(call.receiver(), Role.UNBOUNDED_QUEUE);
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
    // A stream that another object holds is that object's connection.
    while (holder instanceof Value.Field field
        && field.base() != null
        && !(field.base() instanceof Value.This)) {
      holder = kind != Block.STREAM || streams.isStream(field.base().type()) ? field.base() : null;
    }
    return holder == null && kind == Block.STREAM ? null : new Effect(kind, holder);
  }

  @Override
  public boolean looksInside(Call call) {
    Roles roles = program.roles(call);
    if (roles.has(Role.NEVER_BLOCKS)
        || proxies.isRemote(call)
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

  /** Reading all of many implementations, at every depth, would take most of the gate's time. */
  @Override
  public boolean suspectsAnyImplementation(Call call) {
    MethodInfo caller = call.body().method();
    return program.inModule(caller.owner().name())
        && (Callees.of(program).deciding(call).size() <= FEW_IMPLEMENTATIONS
            || Holds.anyIn(program, caller));
  }

  @Override
  public boolean isCertain(Effect effect) {
    return effect.subject() == null && ((Block) effect.what()).isRemote();
  }

  /** A remote call outweighs all else, a wait outweighs file IO, and any of them unread code. */
  @Override
  public boolean outweighs(Effect worse, Effect other) {
    if (worse.subject() != null) {
      return worse.isLike(other);
    }
    Block kind = (Block) worse.what();
    return kind.rank() <= ((Block) other.what()).rank();
  }

  @Override
  public @Nullable Effect leaving(Effect effect, Call call) {
    Effect seen = onReceiver(effect, call);
    seen = seen.subject() == null ? seen : nameable(seen, call.body());
    if (seen == null) {
      return null;
    } else if (seen.subject() == null) {
      seen = seen.as(((Block) seen.what()).group(), null);
    }
    if (effect.evidence().isShown()) {
      seen = seen.restingOn(paths.toCallers(effect, call));
    }
    return isReported(effect, call)
        ? seen.under(pathOrNull(values.simplify(Monitors.at(call).get(0).object())))
        : seen;
  }

  /** However a socket's wrapper does its IO, that is IO on the wrapper to those who call it. */
  private Effect onReceiver(Effect effect, Call call) {
    return effect.what() == Block.NETWORK
            && effect.subject() == null
            && call.hasReceiver()
            && streams.isStream(call.target().owner())
            && program.roles(call).isEmpty()
            && !(call.receiver() instanceof Value.This)
        ? effect.as(Block.NETWORK, values.simplify(call.receiver()))
        : effect;
  }

  /** Whether an effect is a finding where it stands, under a monitor of its own. */
  private boolean isReported(Effect effect, Call call) {
    if (!Monitors.anyAt(call) || !program.inModule(call.body().method().owner().name())) {
      return false;
    }
    Value subject = effect.subject();
    return subject == null
        || !Monitors.at(call).stream().allMatch(held -> values.same(held.object(), subject));
  }

  private static @Nullable Value pathOrNull(Value monitor) {
    return Values.isPath(monitor) ? monitor : null;
  }

  @Override
  public @Nullable Effect atCall(Effect effect, Call call, Body callee) {
    Effect bound = effect.subject() == null ? effect : bound(effect, call, callee);
    if (bound == null) {
      return null;
    }
    Effect here = effect.as(bound.what(), bound.subject());
    if (here.evidence().isShown()) {
      here = here.restingOn(paths.fromCallee(effect, call, callee));
    }
    Value monitor = effect.reportedUnder();
    return monitor == null ? here : here.under(pathOrNull(values.bind(monitor, call, callee)));
  }

  private @Nullable Effect bound(Effect effect, Call call, Body callee) {
    Block kind = (Block) effect.what();
    Value subject = values.bind(Objects.requireNonNull(effect.subject()), call, callee);
    if (kind.isStreamIo()) {
      return channels.isNonBlocking(subject.type(), call.body()) ? null : onStream(kind, subject);
    } else if (kind == Block.HTTP) {
      return Urls.opening(program, subject);
    }
    return kind == Block.FUTURE ? onFuture(subject, call) : new Effect(kind, subject);
  }

  /** The effect with a subject that callers can name, or else with none. */
  private @Nullable Effect nameable(Effect effect, Body body) {
    Block kind = (Block) effect.what();
    Value subject = Objects.requireNonNull(effect.subject());
    Value root = Values.root(subject);
    boolean captured = root instanceof Value.Result result && !result.call().body().equals(body);
    // A lambda's own parameters come from a library, so no caller can say more about them.
    boolean given = root instanceof Value.Parameter parameter && parameter.body().equals(body);
    if (body.isLambda() ? !given && (captured || Values.isPath(subject)) : Values.isPath(subject)) {
      return effect;
    }
    return kind == Block.STREAM ? null : effect.as(kind, null).restingOn(paths.isPending(effect));
  }
}
