package dev.threadlint.checks.analysis.calls;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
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

  private final Goal goal;
  private final Callees callees;
  private final Callbacks callbacks;
  private final Summaries<Set<Effect>> summaries;
  private final Switches switches = new Switches();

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
    this.goal = goal;
    this.callees = Callees.of(program);
    this.callbacks = Callbacks.of(program);
    this.summaries = new Summaries<>(program, Set.of(), this::summarise, this::join);
  }

  /** The effects of a call, without those of the callbacks that it is given. */
  public Set<Effect> of(Call call) {
    Set<Effect> effects = goal.direct(call);
    if (hasCertain(effects) || !goal.looksInside(call)) {
      return effects;
    }
    Set<Effect> common = null;
    for (Body callee : callees.deciding(call)) {
      Set<Effect> these = atCall(call, callee);
      if (these.isEmpty()) {
        return effects;
      } else if (common == null || hasCertain(common)) {
        common = these;
      } else if (!hasCertain(these)) {
        common.retainAll(these);
      }
    }
    return common == null ? effects : Summaries.union(effects, common);
  }

  /** The effects of a call and of the callbacks that it runs at once. */
  public Set<Effect> withCallbacks(Call call) {
    Set<Effect> effects = of(call);
    if (!hasCertain(effects)) {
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
    return effect.equals(CERTAIN) || goal.isCertain(effect);
  }

  private Set<Effect> summarise(Body body) {
    Set<Effect> effects = new LinkedHashSet<>(goal.ofBody(body));
    for (Call call : body.calls()) {
      for (Effect effect : withCallbacks(call)) {
        Effect seen = goal.leaving(effect, call);
        if (seen != null && isCertain(seen)) {
          return ONLY_CERTAIN;
        } else if (seen != null) {
          effects.add(seen);
        }
      }
    }
    return effects;
  }

  private Set<Effect> atCall(Call call, Body callee) {
    Set<Effect> effects = new LinkedHashSet<>();
    for (Effect effect : summaries.of(liveCode(call, callee))) {
      Effect here = atCall(effect, call, callee);
      if (here != null) {
        effects.add(here);
      }
    }
    return effects;
  }

  Body liveCode(Call call, Body callee) {
    return summaries.of(callee).isEmpty() ? callee : switches.liveCode(call, callee);
  }

  @Nullable Effect atCall(Effect effect, Call call, Body callee) {
    return isCertain(effect) ? effect : goal.atCall(effect, call, callee);
  }

  private Set<Effect> join(Set<Effect> first, Set<Effect> second) {
    return hasCertain(first) || hasCertain(second) ? ONLY_CERTAIN : Summaries.union(first, second);
  }

  private boolean hasCertain(Set<Effect> effects) {
    for (Effect effect : effects) {
      if (isCertain(effect)) {
        return true;
      }
    }
    return false;
  }

  /** The chain of calls behind one of a call's effects. It is the same in every run. */
  public Explanation explain(Call call, Effect effect) {
    Explanation exact = new Explainer(this, goal, callbacks, true).explain(call, effect);
    // Recursion can make an effect certain and so hide the lesser ones that it grew from.
    return exact != null
        ? exact
        : Objects.requireNonNull(new Explainer(this, goal, callbacks, false).explain(call, effect));
  }

  /** Effects in an order that does not depend on which was found first. */
  public static List<Effect> ordered(Set<Effect> effects) {
    List<Effect> sorted = new ArrayList<>(effects);
    sorted.sort(
        Comparator.comparing(
            effect ->
                effect.what()
                    + (effect.subject() == null ? "" : Values.describe(effect.subject()))));
    return sorted;
  }

  /** The bodies from which a call has effects. */
  List<Body> sourcesOf(Call call) {
    List<Body> sources = goal.looksInside(call) ? callees.deciding(call) : List.of();
    return sources.stream().allMatch(callee -> !atCall(call, callee).isEmpty())
        ? sources
        : List.of();
  }
}
