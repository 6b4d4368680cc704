package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.analysis.calls.Doubt;
import dev.threadlint.checks.analysis.calls.Effect;
import dev.threadlint.checks.analysis.calls.Odds;
import dev.threadlint.checks.analysis.locks.Monitors;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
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

  /** Lazy initialisation runs once. */
  private static final int ONCE = 3 * Odds.EVEN;

  /** Conditional blocking under a monitor of the module has a finding closer to its cause. */
  private static final int REPORTED = Odds.EVEN;

  private static final int MAX_SKIPS = 2;
  private static final int LAZY_RANGE = 2;
  private static final int GATE_RANGE = 3;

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
      return start.within(LAZY_RANGE);
    }
    Value awaited = call.hasReceiver() ? values.simplify(call.receiver()) : call.receiver();
    Doubt doubt = RarePaths.isGate(call, kind, awaited) ? start.within(GATE_RANGE) : start;
    if (RarePaths.isEnding(call.body())
        || !(awaited instanceof Value.Field || awaited instanceof Value.This)) {
      return doubt;
    }
    return doubt.withBase(
        kind.awaitsSignal()
            ? GUARDED_WAIT
            : RarePaths.staysOpen(call, kind) ? STORED_WAIT : doubt.base());
  }

  /** The doubt about an effect of a call for the callers of its body; null if it is too much. */
  @Nullable Doubt leaving(Effect effect, Call call) {
    Doubt doubt =
        program.isOwn(call.body().method().owner().name())
            ? inOwnCode(effect, call)
            : inLibrary(effect, call);
    if (doubt == null) {
      return null;
    }
    if (RarePaths.isSetter(call.body())) {
      // What a setter does only sometimes is for an object in use, and most are set up before.
      doubt = doubt.plus(doubt.weight()).withSkips(2 * doubt.skips());
    }
    return doubt.total() > LIMIT || doubt.skips() > MAX_SKIPS || doubt.range() <= 0
        ? null
        : doubt.passedUp();
  }

  private @Nullable Doubt inOwnCode(Effect effect, Call call) {
    Doubt doubt = effect.doubt();
    int weight = weightBefore(call);
    doubt = doubt.plus(weight + doubt.skips() * Odds.EVEN).withSkips(0);
    boolean lazy = weight > 0 && RarePaths.isLazyInitialisation(call);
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
        ? doubt.withBase(Math.max(doubt.base(), ONCE)).within(LAZY_RANGE)
        : doubt;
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
