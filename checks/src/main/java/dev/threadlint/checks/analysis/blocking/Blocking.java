package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.reach.Doubt;
import dev.threadlint.checks.analysis.reach.Effect;
import dev.threadlint.checks.analysis.reach.Reach;
import dev.threadlint.checks.analysis.reach.Region;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;

/** Finds the calls of a region that block, and says how. */
public final class Blocking {
  static final Set<Role> ROLES = EnumSet.range(Role.NETWORK_IO, Role.CONDITION_WAIT);

  static {
    ROLES.add(Role.STREAM_IO);
    ROLES.add(Role.ARGUMENT_IO);
  }

  /** How many calls on one stream are reported in a region. More would tell nothing new. */
  private static final int CALLS_PER_STREAM = 4;

  private final Program program;
  private final Reach reach;
  private final Streams streams;

  /**
   * A call that blocks.
   *
   * @param outermost the call of the region's own body that it runs within, or itself
   * @param chain the calls from its target down to the one that blocks
   */
  public record Blocked(Call call, Call outermost, Block kind, List<Hop> chain) {}

  private Blocking(Program program, Map<Block, Doubt> kinds) {
    this.program = program;
    this.streams = new Streams(program);
    this.reach = new Reach(program, new BlockingGoal(program, kinds));
  }

  /** Looks for every kind of blocking. */
  public static Blocking of(Program program) {
    return program.analysis(Blocking.class, Blocking::ofEveryKind);
  }

  private static Blocking ofEveryKind(Program program) {
    Map<Block, Doubt> kinds = new EnumMap<>(Block.class);
    for (Block kind : Block.values()) {
      kinds.put(kind, Doubt.NONE);
    }
    return new Blocking(program, kinds);
  }

  /**
   * Looks only for some kinds of blocking. Keep the instance with {@link Program#analysis}.
   *
   * @param allowances for each kind, the weight of the {@link Odds} that it may stand behind
   */
  public static Blocking only(Program program, Map<Block, Integer> allowances) {
    Map<Block, Doubt> kinds = new EnumMap<>(Block.class);
    allowances.forEach((kind, weight) -> kinds.put(kind, Plausibility.allowing(weight)));
    return new Blocking(program, kinds);
  }

  /** Whether a call or its callbacks can block at all; for triggers. */
  public boolean mayBlock(Call call) {

    for (Region.Member member : Region.of(program, List.of(call))) {
      if (!member.effects(reach).isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /** Whether a call blocks whatever its arguments are. */
  public boolean surelyBlocks(Call call) {
    return reach.withCallbacks(call).stream()
        .anyMatch(
            effect ->
                reach.isCertain(effect)
                    && !effect.doubt().isOccasional()
                    && effect.doubt().skips() == 0);
  }

  /**
   * The calls that block among these and in the callbacks that they run at once.
   *
   * @param harmless asked of each effect that depends on a subject, which is then not null
   */
  public List<Blocked> among(List<Call> calls, BiPredicate<Region.Member, Effect> harmless) {
    return among(calls, harmless, (member, monitor) -> false);
  }

  /**
   * The same, without what has a finding further down.
   *
   * @param repeats asked of the monitor under which an effect has that finding
   */
  public List<Blocked> among(
      List<Call> calls,
      BiPredicate<Region.Member, Effect> harmless,
      BiPredicate<Region.Member, Value> repeats) {
    List<Blocked> found = new ArrayList<>();
    for (Region.Member member : Region.of(program, calls)) {
      for (Effect effect : Reach.ordered(member.effects(reach))) {
        Value monitor = effect.doubt().reportedUnder();
        if ((monitor == null || !repeats.test(member, monitor))
            && (reach.isCertain(effect) || !harmless.test(member, effect))) {
          Reach.Explanation why = reach.explain(member.call(), effect);
          Blocked blocked =
              new Blocked(member.call(), member.outermost(), kindOf(why), why.chain());
          if (!onlyWraps(blocked, found) && !continuesRun(blocked, found)) {
            found.add(blocked);
          }
          break;
        }
      }
    }
    return found;
  }

  private boolean continuesRun(Blocked next, List<Blocked> found) {
    if (!next.kind.isStreamIo()
        || !next.call.hasReceiver()
        || !streams.isStream(next.call.target().owner())) {
      return false;
    }
    return found.stream()
            .filter(
                earlier ->
                    earlier.call.hasReceiver()
                        && earlier
                            .outermost
                            .site()
                            .monitors()
                            .equals(next.outermost.site().monitors())
                        && Values.of(program).same(earlier.call.receiver(), next.call.receiver()))
            .count()
        >= CALLS_PER_STREAM;
  }

  /** A template that opens a transaction around a query is no fault beside that query. */
  private boolean onlyWraps(Blocked runner, List<Blocked> found) {
    Roles roles = program.roles(runner.call);
    if (roles.hasAny(ROLES) && !roles.has(Role.RUNS_NOW)) {
      return false;
    }
    List<Body> callbacks = Callbacks.of(program).runNow(runner.call);
    return found.stream()
        .anyMatch(inner -> inner.kind == runner.kind && callbacks.contains(inner.call.body()));
  }

  /** What is behind a stream may be known only some way up the chain. */
  private static Block kindOf(Reach.Explanation why) {
    for (Effect effect : why.effects()) {
      if (effect.what() instanceof Block kind && kind != Block.STREAM) {
        return kind;
      }
    }
    return Block.STREAM;
  }

  /** Whether an effect is IO on a stream of which nothing is known. */
  public static boolean isUnknownStream(Effect effect) {
    return effect.what() == Block.STREAM;
  }

  /** Whether an effect is IO on a stream that the class of {@code body} holds, or is. */
  public static boolean isOwnStream(Effect effect, Body body) {
    if (!((Block) effect.what()).isStreamIo()) {
      return false;
    }
    if (effect.subject() instanceof Value.Field field && field.base() == null) {
      return Names.topLevel(field.owner()).equals(Names.topLevel(body.method().owner().name()));
    }
    return effect.subject() != null && Values.root(effect.subject()) instanceof Value.This;
  }

  /**
   * Whether an effect is IO on a stream that whoever calls the region's method supplies, and so may
   * be a slow one. Serialisation hooks and private helpers have callers that know better.
   */
  public static boolean isCallersStream(Effect effect, Region.Member member) {
    return effect.subject() instanceof Value.Parameter parameter
        && !parameter.body().isLambda()
        && !member.outermost().body().method().isPrivate()
        && !(member.call().equals(member.outermost()) && Streams.printsOneLine(member.call()));
  }
}
