package dev.threadlint.checks.analysis.reach;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Summaries;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a call reaches, through any depth of calls and of callbacks that run at once. A virtual call
 * has an effect only if every known implementation has it.
 */
public final class Reach {
  /** Stands for all effects that are certain; {@link #explain} finds the real one. */
  private static final Effect CERTAIN = new Effect("", null);

  private static final Set<Effect> ONLY_CERTAIN = Set.of(CERTAIN);

  private static final MethodRef INVOKE =
      new MethodRef(
          "java/lang/reflect/Method",
          "invoke",
          "(Ljava/lang/Object;[Ljava/lang/Object;)Ljava/lang/Object;");

  private final Program program;
  private final Goal goal;
  private final Callees callees;
  private final Callbacks callbacks;
  private final Summaries<Set<Effect>> summaries;
  private final ConstantArguments switches = new ConstantArguments();

  /**
   * Why a call has an effect.
   *
   * @param effects the effect as each call of the chain has it, the last call's first
   */
  public record Explanation(List<Effect> effects, List<Hop> chain) {
    /** The effect as the last call of the chain has it. */
    public Effect cause() {
      return effects.get(0);
    }
  }

  public Reach(Program program, Goal goal) {
    this.program = program;
    this.goal = goal;
    this.callees = Callees.of(program);
    this.callbacks = Callbacks.of(program);
    this.summaries = new Summaries<>(Set.of(), this::summarise, this::join);
  }

  /** The effects of a call, without those of the callbacks that it is given. */
  public Set<Effect> of(Call call) {
    return of(call.body(), call);
  }

  private Set<Effect> of(Body caller, Call call) {
    Set<Effect> effects = goal.direct(call);
    if (isSettled(effects) || !goal.looksInside(call)) {
      return effects;
    }
    Set<Effect> common = null;
    List<Body> deciding = callees.deciding(call);
    for (Body callee : deciding) {
      Set<Effect> these = atCall(caller, call, callee);
      if (!these.isEmpty()) {
        common = common == null ? these : shared(common, these);
      } else if (!isUnknown(callee, deciding)) {
        return effects;
      }
    }
    return common == null ? effects : Summaries.union(effects, common);
  }

  /** What an implementation does by reflection is not known, so several others speak for it. */
  private static boolean isUnknown(Body callee, List<Body> all) {
    return all.size() > 2
        && !callee.isLambda()
        && callee.method().outline().calls().contains(INVOKE);
  }

  /** What two implementations both do. A certain effect of one stands in for any of the other. */
  private Set<Effect> shared(Set<Effect> first, Set<Effect> second) {
    Set<Effect> both = new LinkedHashSet<>();
    for (Effect one : first) {
      for (Effect other : second) {
        if (isCertain(one) || isCertain(other) || one.isLike(other)) {
          both.add((isCertain(one) ? other : one).with(one.doubt().max(other.doubt())));
        }
      }
    }
    return both;
  }

  /** The effects of a call and of the callbacks that it runs at once. */
  public Set<Effect> withCallbacks(Call call) {
    return withCallbacks(call.body(), call);
  }

  /** The same, where {@code caller} is what can run of the call's body. */
  Set<Effect> withCallbacks(Body caller, Call call) {
    Set<Effect> effects = of(caller, call);
    if (!isSettled(effects)) {
      for (Body callback : callbacks.runNow(call)) {
        effects = Summaries.union(effects, summaries.of(callback));
      }
    }
    return effects;
  }

  /** The effects of running a body. */
  public Set<Effect> of(Body body) {
    return summaries.of(body);
  }

  /** Whether an effect matters wherever it is reached from. */
  public boolean isCertain(Effect effect) {
    return effect.isLike(CERTAIN) || goal.isCertain(effect);
  }

  private Set<Effect> summarise(Body body) {
    Set<Effect> effects = new LinkedHashSet<>();
    boolean anyCertain = false;
    for (Call call : body.calls()) {
      if (anyCertain && addsNothing(call, effects)) {
        continue;
      }
      for (Effect effect : withCallbacks(body, call)) {
        Effect seen = goal.leaving(effect, call);
        if (seen != null && settles(seen)) {
          return ONLY_CERTAIN;
        } else if (seen != null) {
          anyCertain |= isCertain(seen);
          effects.add(isCertain(seen) ? CERTAIN.with(seen.doubt()) : seen);
        }
      }
    }
    return strongest(effects);
  }

  /** Whether the most that a call could do is known of its body already, which saves reading on. */
  private boolean addsNothing(Call call, Set<Effect> known) {
    if (program.isJdk(call.target().owner())) {
      return false;
    }
    Effect most = goal.leaving(CERTAIN, call);
    return most == null || known.contains(most) || isCovered(most, known);
  }

  private Set<Effect> atCall(Body caller, Call call, Body callee) {
    if (!callee.isLambda() && callee.method().outline().calls().isEmpty()) {
      // Most callees are getters, whose steps need not be read.
      return Set.of();
    }
    Set<Effect> effects = new LinkedHashSet<>();
    for (Effect effect : summaries.of(liveCode(caller, call, callee))) {
      Effect here = atCall(effect, call, callee);
      if (here != null) {
        effects.add(here);
      }
    }
    return effects;
  }

  Body liveCode(Body caller, Call call, Body callee) {
    return summaries.of(callee).isEmpty() ? callee : switches.liveCode(caller, call, callee);
  }

  @Nullable Effect atCall(Effect effect, Call call, Body callee) {
    return settles(effect) ? effect : goal.atCall(effect, call, callee);
  }

  private Set<Effect> join(Set<Effect> first, Set<Effect> second) {
    return first.isEmpty() ? second : strongest(Summaries.union(first, second));
  }

  /** Leaves out each effect beside which there is a like or certain one with no more doubt. */
  private Set<Effect> strongest(Set<Effect> effects) {
    if (effects.size() < 2) {
      return effects;
    }

    Set<Effect> kept = new LinkedHashSet<>();
    for (Effect effect : effects) {
      if (!isCovered(effect, effects)) {
        kept.add(effect);
      }
    }
    return kept;
  }

  private static boolean isCovered(Effect effect, Set<Effect> rivals) {
    for (Effect rival : rivals) {
      if (rival.doubt().covers(effect.doubt())
          && (rival.isLike(CERTAIN) || rival.isLike(effect))
          && !rival.equals(effect)) {
        return true;
      }
    }
    return false;
  }

  /** Whether an effect leaves nothing more to look for. */
  private boolean settles(Effect effect) {
    return isCertain(effect) && effect.doubt().equals(Doubt.NONE);
  }

  private boolean isSettled(Set<Effect> effects) {
    for (Effect effect : effects) {
      if (settles(effect)) {
        return true;
      }
    }
    return false;
  }

  /** The least doubtful chain behind one of a call's effects. It is the same in every run. */
  public Explanation explain(Call call, Effect effect) {
    Explanation exact = new Explainer(this, goal, callees, callbacks, true).explain(call, effect);
    // Recursion can make an effect certain and so hide the lesser ones that it grew from.
    return exact != null
        ? exact
        : Objects.requireNonNull(
            new Explainer(this, goal, callees, callbacks, false).explain(call, effect));
  }

  /** Effects from the least doubtful on, in an order that does not depend on the search. */
  public static List<Effect> ordered(Set<Effect> effects) {
    List<Effect> sorted = new ArrayList<>(effects);
    if (sorted.size() > 1) {
      sorted.sort(
          Comparator.<Effect>comparingInt(effect -> effect.doubt().rank())
              .thenComparing(
                  effect ->
                      effect.what()
                          + (effect.subject() == null ? "" : Values.describe(effect.subject())))
              .thenComparingInt(effect -> effect.doubt().weight())
              .thenComparingInt(effect -> effect.doubt().skips())
              .thenComparingInt(effect -> -effect.doubt().range())
              .thenComparing(effect -> effect.doubt().pause()));
    }
    return sorted;
  }

  /** The bodies from which a call has effects. */
  List<Body> sourcesOf(Body caller, Call call) {
    List<Body> sources = goal.looksInside(call) ? callees.deciding(call) : List.of();
    return sources.stream()
            .allMatch(
                callee -> !atCall(caller, call, callee).isEmpty() || isUnknown(callee, sources))
        ? sources
        : List.of();
  }
}
