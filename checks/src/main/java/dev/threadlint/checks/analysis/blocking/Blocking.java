package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.reach.Effect;
import dev.threadlint.checks.analysis.reach.Reach;
import dev.threadlint.checks.analysis.reach.Region;
import dev.threadlint.checks.analysis.threads.EntryPoints;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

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
  private final PathEvidence paths;

  /**
   * A call that blocks.
   *
   * @param outermost the call of the region's own body that it runs within, or itself
   * @param last the call at the end of the chain, which a model names
   * @param chain the calls from its target down to that one
   */
  public record Blocked(
      Call call, Call outermost, Call last, Block kind, List<Hop> chain, Evidence evidence) {
    public Blocked shown() {
      return new Blocked(call, outermost, last, kind, chain, Evidence.SHOWN);
    }
  }

  /** What a rule knows of its region. */
  public interface Grader {
    /** Whether an effect of a call does harm there; null if it surely does none. */
    @Nullable Evidence harmOf(Region.Member member, Effect effect);
  }

  /** Looks only for some kinds of blocking. Keep the instance with {@link Program#analysis}. */
  public Blocking(Program program, Set<Block> kinds) {
    this.program = program;
    this.streams = new Streams(program);
    this.paths = new PathEvidence(program);
    this.reach = new Reach(program, new BlockingGoal(program, kinds, paths));
  }

  /** Looks for every kind of blocking. */
  public static Blocking of(Program program) {
    return program.analysis(Blocking.class, each -> new Blocking(each, EnumSet.allOf(Block.class)));
  }

  /** Whether a call or its callbacks are shown to block, or to do IO on any stream. */
  public boolean mayBlock(Call call) {
    for (Effect effect : reach.withCallbacks(call)) {
      if (effect.evidence().isShown()) {
        return true;
      }
    }
    return false;
  }

  /** Whether a call or its callbacks are shown to block in one way. */
  boolean does(Call call, Block kind) {
    return reach.withCallbacks(call).stream()
        .anyMatch(effect -> effect.evidence().isShown() && effect.what() == kind);
  }

  /** Whether a call is shown to block, whatever its arguments are. */
  public boolean surelyBlocks(Call call) {
    for (Effect effect : reach.withCallbacks(call)) {
      if (effect.evidence().isShown() && effect.subject() == null) {
        return true;
      }
    }
    return false;
  }

  /** The calls that block among these and in the callbacks that they run at once. */
  public List<Blocked> among(List<Call> calls, Grader grader) {
    return among(calls, grader, /* briefly= */ false);
  }

  /** The same; {@code briefly} asks for the shortest chains, which take longer to find. */
  public List<Blocked> among(List<Call> calls, Grader grader, boolean briefly) {
    List<Blocked> found = new ArrayList<>(0);
    for (Region.Member member : Region.of(program, calls)) {
      Blocked blocked = worstOf(member, grader, briefly);
      if (blocked != null && !onlyWraps(blocked, found) && !continuesRun(blocked, found)) {
        found.add(blocked);
      }
    }
    return found;
  }

  private @Nullable Blocked worstOf(Region.Member member, Grader grader, boolean briefly) {
    Effect worst = null;
    Evidence evidence = Evidence.SHOWN;
    int worstRank = Integer.MAX_VALUE;
    for (Effect effect : Reach.ordered(member.effects(reach))) {
      Evidence harm = grader.harmOf(member, effect);
      if (harm == null) {
        continue;
      }
      Evidence links = effect.evidence().and(harm);
      int rank = ((Block) effect.what()).rank() + (links.isShown() ? 0 : Block.values().length);
      if (rank < worstRank) {
        worst = effect;
        evidence = links;
        worstRank = rank;
      }
    }
    if (worst == null) {
      return null;
    }
    Reach.Explanation why =
        briefly ? reach.explainBriefly(member.call(), worst) : reach.explain(member.call(), worst);
    return new Blocked(
        member.call(), member.outermost(), why.last(), kindOf(why), why.chain(), evidence);
  }

  /** The way from a call of a region to one of its effects. */
  public Reach.Explanation explain(Region.Member member, Effect effect) {
    return reach.explain(member.call(), effect);
  }

  /**
   * The links that every region's finding has: the call waits for something, and other threads are
   * at work meanwhile.
   */
  public Evidence holdsOthersUp(Region.Member member, Effect effect) {
    Call call = member.call();
    if (!effect.evidence().isShown()) {
      return effect.evidence();
    } else if (effect.what() == Block.STREAM) {
      return Evidence.suspected("nothing shows where the stream leads");
    }
    Evidence pending = program.roles(call).isEmpty() ? paths.isPending(effect) : Evidence.SHOWN;
    EntryPoints entries = EntryPoints.of(program);
    return pending
        .and(entries.runsConcurrently(call))
        .and(entries.runsConcurrently(member.outermost()));
  }

  private boolean continuesRun(Blocked next, List<Blocked> found) {
    if (!next.kind.isStreamIo()
        || !next.call.hasReceiver()
        || !streams.isStream(next.call.target().owner())) {
      return false;
    }
    int count = 0;
    for (Blocked earlier : found) {
      if (earlier.call.hasReceiver()
          && earlier.outermost.site().monitors().equals(next.outermost.site().monitors())
          && Values.of(program).same(earlier.call.receiver(), next.call.receiver())) {
        count++;
      }
    }
    return count >= CALLS_PER_STREAM;
  }

  /** A template that opens a transaction around a query is no fault beside that query. */
  private boolean onlyWraps(Blocked runner, List<Blocked> found) {
    Roles roles = program.roles(runner.call);
    if (roles.hasAny(ROLES) && !roles.has(Role.RUNS_NOW)) {
      return false;
    }
    List<Body> callbacks = Callbacks.of(program).runNow(runner.call);
    return found.stream()
        .anyMatch(
            inner ->
                inner.kind == runner.kind
                    && (inner.evidence.isShown() || !runner.evidence.isShown())
                    && callbacks.contains(inner.call.body()));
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
}
