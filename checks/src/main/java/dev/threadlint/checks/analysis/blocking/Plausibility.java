package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.analysis.locks.Monitors;
import dev.threadlint.checks.analysis.reach.Doubt;
import dev.threadlint.checks.analysis.reach.Effect;
import dev.threadlint.checks.analysis.reach.Odds;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Decides how far up its callers blocking is passed. In a large code base nearly everything reaches
 * some blocking call by a path that hardly ever runs, so each condition on the way adds doubt, and
 * with too much the search ends. Depth alone adds none.
 */
final class Plausibility {
  /** Five ordinary conditions. */
  private static final int LIMIT = 5 * Odds.EVEN;

  /** A future, latch or semaphore that is kept in a field has often nothing left to wait for. */
  private static final int STORED_WAIT = 3 * Odds.EVEN;

  /** So has a loop that waits on a shared monitor or condition. */
  private static final int GUARDED_WAIT = 2 * Odds.EVEN;

  /** A semaphore or rate limiter that may be absent is there only if a setting asks for it. */
  private static final int OPTIONAL_LIMIT = 4 * Odds.EVEN;

  /** A pause behind more than this is a throttle, for an overload or the like. */
  private static final int THROTTLE = 2 * Odds.EVEN;

  /** Deleting or shortening a file is brief, and hangs off the end of much other work. */
  private static final int TIDYING = 3 * Odds.EVEN;

  /** Lazy initialisation runs once. */
  private static final int ONCE = 3 * Odds.EVEN;

  /** Conditional blocking under a monitor of the module has a finding closer to its cause. */
  private static final int REPORTED = Odds.EVEN;

  private static final int MAX_SKIPS = 2;

  /** Through how many calls a look-up, a gate or lazy initialisation reaches other classes. */
  private static final int RANGE = 2;

  private final Program program;
  private final Values values;
  private final Map<Body, Odds> odds = new HashMap<>();

  Plausibility(Program program) {
    this.program = program;
    this.values = Values.of(program);
  }

  /** The doubt to start with for blocking that may stand behind conditions of this weight. */
  static Doubt allowing(int weight) {
    return Doubt.NONE.withBase(LIMIT - weight);
  }

  /** The doubt about a blocking call itself. */
  Doubt ofCause(Call call, Block kind, Doubt start) {
    if (RarePaths.isCachedLookUp(call)) {
      return start.within(RANGE);
    } else if (kind == Block.FILE && RarePaths.makesDirectory(call)) {
      return start.within(1);
    } else if (RarePaths.tidiesUp(call)) {
      return start.withBase(TIDYING);
    }
    Value awaited = call.hasReceiver() ? values.simplify(kind.awaitedBy(call)) : call.receiver();
    Doubt doubt = RarePaths.isGate(call, kind, awaited) ? start.within(RANGE) : start;
    if (RarePaths.isEnding(call.body())) {
      return doubt;
    }
    boolean stored = awaited instanceof Value.Field || awaited instanceof Value.This;
    if (kind.awaitsSignal()) {
      return stored ? doubt.withBase(GUARDED_WAIT).asPause(true) : doubt;
    } else if ((kind == Block.SLEEP
            || program.is(call, Role.PERMIT_ACQUIRE)
            || program.is(call, Role.PERMIT_TRY))
        && RarePaths.mayBeAbsent(call, awaited)) {
      return doubt.withBase(OPTIONAL_LIMIT);
    }
    if (stored && RarePaths.staysOpen(call, kind)) {
      return doubt.withBase(isTestHook(call, awaited) ? LIMIT : STORED_WAIT);
    }
    return doubt.asPause(kind == Block.SLEEP);
  }

  /** A latch that the code only ever sets to null is there for tests to fill in. */
  private boolean isTestHook(Call call, Value awaited) {
    if (!RarePaths.mayBeAbsent(call, awaited)) {
      return false;
    }
    List<Value> stored = values.sources(awaited);
    return !stored.isEmpty() && stored.stream().allMatch(Value.Constant.NULL::equals);
  }

  /** The doubt about an effect of a call for the callers of its body; null if it is too much. */
  @Nullable Doubt leaving(Effect effect, Call call) {
    String type = call.body().method().owner().name();
    if ((effect.doubt().range() == 0 && !staysInClass(call, type)) || ensuresDirectory(call)) {
      return null;
    }
    Doubt doubt = program.isOwn(type) ? inOwnCode(effect, call) : inLibrary(effect, call);
    if (doubt == null) {
      return null;
    }
    if (RarePaths.isSetter(call.body())) {
      // What a setter does only sometimes is for an object in use, and most are set up before.
      doubt = doubt.plus(doubt.weight()).withSkips(2 * doubt.skips());
      if (doubt.isOccasional() && doubt.weight() > 0) {
        return null;
      }
    }
    if (doubt.total() > LIMIT || doubt.skips() > MAX_SKIPS) {
      return null;
    }
    return doubt.pause() && doubt.weight() > THROTTLE ? doubt.within(0) : doubt.passedUp();
  }

  /** A getter or a test around the making of a directory only sees to it that there is one. */
  private boolean ensuresDirectory(Call call) {
    return RarePaths.makesDirectory(call)
        && program.is(call, Role.FILE_IO)
        && (call.body().method().name().startsWith("get") || weightBefore(call) > 0);
  }

  /** How a class divides its work among methods must not decide how far a cause is reported. */
  private static boolean staysInClass(Call call, String type) {
    return Names.topLevel(call.target().owner()).equals(Names.topLevel(type));
  }

  private @Nullable Doubt inOwnCode(Effect effect, Call call) {
    Doubt doubt = effect.doubt();
    int weight = weightBefore(call);
    if (weight >= Odds.EVEN && effect.what() == Block.STREAM && Streams.printsOneLine(call)) {
      // A helper's occasional remark, such as an error text.
      return null;
    }
    doubt = doubt.plus(weight + doubt.skips() * Odds.EVEN).withSkips(0);
    if (weight >= Odds.FAILURE && RarePaths.isRecovery(call)) {
      doubt = afterFailure(doubt, weight);
    }
    boolean lazy = weight > 0 && RarePaths.isLazyInitialisation(call);
    if (lazy && isPartOfStartUp(effect.doubt(), call)) {
      return null;
    }
    List<Monitors.Held> held = Monitors.at(call);
    if (!held.isEmpty() && (lazy || (weight > 0 && RarePaths.fillsCache(call)))) {
      // That is a finding where it stands, not one for each caller.
      return null;
    }
    if (isReported(effect, call, held)) {
      Value monitor = nameable(values.simplify(held.get(0).object()));
      doubt = doubt.plus(doubt.weight() > 0 ? REPORTED : 0).under(monitor);
    }
    return lazy && effect.subject() == null
        ? doubt.withBase(Math.max(doubt.base(), ONCE)).within(RANGE)
        : doubt;
  }

  /**
   * A look-up or gate inside lazy initialisation is part of the start-up. So is what that of a
   * static field, which runs once in a process, does only sometimes.
   */
  private static boolean isPartOfStartUp(Doubt below, Call lazy) {
    return below.isOccasional()
        || (below.weight() >= Odds.EVEN
            && RarePaths.initialises(lazy, field -> field.base() == null));
  }

  /**
   * A back-off is no throttle: it holds up every caller whose attempt fails. Other work that only
   * some failures call for, such as a dump, concerns those who call its class.
   */
  private static Doubt afterFailure(Doubt doubt, int weight) {
    if (doubt.pause()) {
      return doubt.asPause(false);
    }
    return weight >= Odds.FAILURE + Odds.EVEN ? doubt.within(0) : doubt;
  }

  private boolean isReported(Effect effect, Call call, List<Monitors.Held> held) {
    if (held.isEmpty() || !program.inModule(call.body().method().owner().name())) {
      return false;
    }
    Value subject = effect.subject();
    return subject == null
        || (effect.what() == Block.MONITOR_WAIT
            && !held.stream().allMatch(monitor -> values.same(monitor.object(), subject)));
  }

  /** Nobody reviews a library's code, so only what it is called for counts. */
  private @Nullable Doubt inLibrary(Effect effect, Call call) {
    Doubt doubt = effect.doubt();
    if (weightBefore(call) == 0) {
      return doubt;
    }
    if (RarePaths.isLazyInitialisation(call)
        || RarePaths.fillsCache(call)
        || RarePaths.isRecovery(call)) {
      return null;
    }
    // What is done to the caller's own stream, future or URL is what the library is called for.
    boolean incidental = effect.subject() == null || ((Block) effect.what()).awaitsSignal();
    return incidental ? doubt.withSkips(doubt.skips() + 1) : doubt;
  }

  private int weightBefore(Call call) {
    Odds known = odds.get(call.body());
    if (known == null) {
      known = new Odds(program, call.body());
      odds.put(call.body(), known);
    }
    return known.before(call);
  }

  /** A doubt of {@code callee} as it is at a call. */
  Doubt atCall(Doubt doubt, Call call, Body callee) {
    Value monitor = doubt.reportedUnder();
    return monitor == null ? doubt : doubt.under(nameable(values.bind(monitor, call, callee)));
  }

  private static @Nullable Value nameable(Value monitor) {
    return Values.isPath(monitor) ? monitor : null;
  }
}
