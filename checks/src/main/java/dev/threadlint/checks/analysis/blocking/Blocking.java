package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.analysis.calls.Effect;
import dev.threadlint.checks.analysis.calls.Reach;
import dev.threadlint.checks.analysis.calls.Region;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;

/** Finds the calls of a region that block, and says how. */
public final class Blocking {
  static final Set<Role> ROLES = EnumSet.range(Role.NETWORK_IO, Role.CONDITION_WAIT);

  static {
    ROLES.add(Role.STREAM_IO);
    ROLES.add(Role.ARGUMENT_IO);
  }

  private final Program program;
  private final Reach reach;

  /**
   * A call that blocks.
   *
   * @param outermost the call of the region's own body that it runs within, or itself
   * @param chain the calls from its target down to the one that blocks
   */
  public record Blocked(Call call, Call outermost, Block kind, List<Hop> chain) {}

  /** Looks only for some kinds of blocking. Keep the instance with {@link Program#analysis}. */
  public Blocking(Program program, Set<Block> kinds) {
    this.program = program;
    this.reach = new Reach(program, new BlockingGoal(program, kinds));
  }

  /** Looks for every kind of blocking. */
  public static Blocking of(Program program) {
    return program.analysis(Blocking.class, key -> new Blocking(key, EnumSet.allOf(Block.class)));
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
    return reach.withCallbacks(call).stream().anyMatch(reach::isCertain);
  }

  /**
   * The calls that block among these and in the callbacks that they run at once.
   *
   * @param harmless asked of each effect that depends on a subject, which is then not null
   */
  public List<Blocked> among(List<Call> calls, BiPredicate<Region.Member, Effect> harmless) {
    List<Blocked> found = new ArrayList<>();
    for (Region.Member member : Region.of(program, calls)) {
      for (Effect effect : Reach.ordered(member.effects(reach))) {
        if (!(effect.what() instanceof Block)
            || reach.isCertain(effect)
            || !harmless.test(member, effect)) {
          Reach.Explanation why = reach.explain(member.call(), effect);
          Block kind = kindOf(why);
          found.add(new Blocked(member.call(), member.outermost(), kind, why.chain()));
          break;
        }
      }
    }
    return found;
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
   * Whether an effect is IO on a stream that whoever calls {@code body} supplies, and so may be a
   * slow one. Serialisation hooks and private helpers have callers that know better.
   */
  public static boolean isCallersStream(Effect effect, Body body) {
    return effect.subject() instanceof Value.Parameter parameter
        && !parameter.body().isLambda()
        && !body.method().isPrivate();
  }
}
