package dev.threadlint.checks.analysis.reach;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Summaries;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * What a call reaches, through any depth of calls and of callbacks that run at once. An effect of a
 * virtual call is shown only if every implementation has been read and has it.
 */
public final class Reach {
  /** The doubt about what only some implementations of a call do. */
  public static final Evidence SOME =
      Evidence.suspected("of the implementations that a call on the way may run, only some do so");

  private static final Evidence SAMPLE =
      Evidence.suspected(
          "of the implementations that a call on the way may run, a sample was read");

  private final Goal goal;
  private final Callees callees;
  private final Callbacks callbacks;
  private final Summaries<Set<Effect>> summaries;
  private final ConstantArguments switches = new ConstantArguments();

  /**
   * Why a call has an effect.
   *
   * @param last the call at the end of the chain, which a model names
   * @param effects the effect as each call of the chain has it, the last call's first
   * @param below the calls of the chain after the first one
   */
  public record Explanation(Call last, List<Effect> effects, List<Hop> chain, List<Call> below) {
    /** How many of the methods on the way can return without making their call of the chain. */
    public int conditions() {
      int count = 0;
      for (Call call : below) {
        count += call.body().flow().canReturnWithout(call) ? 1 : 0;
      }
      return count;
    }
  }

  public Reach(Program program, Goal goal) {
    this.goal = goal;
    this.callees = Callees.of(program);
    this.callbacks = Callbacks.of(program);
    this.summaries = new Summaries<>(Set.of(), this::summarise, this::join);
  }

  /** The effects of a call, without those of the callbacks that it is given. */
  public Set<Effect> of(Call call) {
    return of(call.body(), call, /* start= */ true);
  }

  /** At the {@code start} of a chain no caller has narrowed the class of {@code this}. */
  private Set<Effect> of(Body caller, Call call, boolean start) {
    Set<Effect> direct = goal.direct(call);
    List<Body> sources = isSettled(direct) ? List.of() : sourcesOf(call);
    if (sources.size() < 2) {
      return sources.isEmpty()
          ? direct
          : Summaries.union(direct, atCall(caller, call, sources.get(0)));
    }
    Set<Effect> effects = new LinkedHashSet<>(direct);
    for (Body step : start ? callees.templateSteps(call) : List.<Body>of()) {
      effects.addAll(sources.contains(step) ? atCall(caller, call, step) : Set.of());
    }
    List<Set<Effect>> each = new ArrayList<>();
    for (Body callee : sources) {
      Set<Effect> these = atCall(caller, call, callee);
      if (these.isEmpty() && !goal.suspectsAnyImplementation(call)) {
        return strongest(effects);
      }
      each.add(these);
    }
    for (Set<Effect> these : each) {
      for (Effect effect : these) {
        Effect shared = sharedBy(each, effect);
        effects.add(callees.isSampled(call) ? shared.restingOn(SAMPLE) : shared);
      }
    }
    return strongest(effects);
  }

  /** One implementation's effect as that of all. */
  private Effect sharedBy(List<Set<Effect>> implementations, Effect effect) {
    Effect shared = effect;
    for (Set<Effect> others : implementations) {
      boolean agrees = false;
      boolean reported = false;
      for (Effect other : others) {
        agrees |=
            goal.outweighs(other, effect)
                && (other.evidence().isShown() || !effect.evidence().isShown());
        reported |= Objects.equals(other.reportedUnder(), effect.reportedUnder());
      }
      shared = agrees ? shared : shared.restingOn(SOME);
      shared = reported || others.isEmpty() ? shared : shared.under(null);
    }
    return shared;
  }

  /** The effects of a call and of the callbacks that it runs at once. */
  public Set<Effect> withCallbacks(Call call) {
    return plusCallbacks(of(call), call);
  }

  /** The same, where {@code caller} is what can run of the call's body. */
  Set<Effect> withCallbacks(Body caller, Call call) {
    return plusCallbacks(of(caller, call, /* start= */ false), call);
  }

  private Set<Effect> plusCallbacks(Set<Effect> own, Call call) {
    Set<Effect> effects = own;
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

  private Set<Effect> summarise(Body body) {
    Set<Effect> effects = new LinkedHashSet<>();
    for (Call call : body.calls()) {
      for (Effect effect : withCallbacks(body, call)) {
        Effect seen = goal.leaving(effect, call);
        if (seen != null && settles(seen)) {
          return Set.of(seen);
        } else if (seen != null) {
          effects.add(seen);
        }
      }
    }
    return strongest(effects);
  }

  private Set<Effect> atCall(Body caller, Call call, Body callee) {
    if (!callee.isLambda() && callee.method().outline().calls().isEmpty()) {
      // Most callees are getters, whose steps need not be read.
      return Set.of();
    }
    Set<Effect> effects = new LinkedHashSet<>();
    for (Effect effect : summaries.of(liveCode(caller, call, callee))) {
      Effect here = goal.atCall(effect, call, callee);
      if (here != null) {
        effects.add(here);
      }
    }
    return effects;
  }

  Body liveCode(Body caller, Call call, Body callee) {
    return summaries.of(callee).isEmpty() ? callee : switches.liveCode(caller, call, callee);
  }

  private Set<Effect> join(Set<Effect> first, Set<Effect> second) {
    return first.isEmpty() ? second : strongest(Summaries.union(first, second));
  }

  /** Leaves out each effect that another one covers. */
  private Set<Effect> strongest(Set<Effect> effects) {
    if (effects.size() < 2) {
      return effects;
    }
    Set<Effect> kept = new LinkedHashSet<>(effects);
    for (Effect effect : effects) {
      for (Effect rival : kept) {
        if (covers(rival, effect) && !covers(effect, rival)) {
          kept.remove(effect);
          break;
        }
      }
    }
    return kept;
  }

  /** Whether an effect is reported wherever another one would be. */
  boolean covers(Effect effect, Effect other) {
    return goal.outweighs(effect, other) && effect.isAsFirmAs(other);
  }

  /** Whether an effect leaves nothing more to look for. */
  private boolean settles(Effect effect) {
    return effect.evidence().isShown() && effect.reportedUnder() == null && goal.isCertain(effect);
  }

  private boolean isSettled(Set<Effect> effects) {
    for (Effect effect : effects) {
      if (settles(effect)) {
        return true;
      }
    }
    return false;
  }

  /** A chain behind one of a call's effects. It is the same in every run. */
  public Explanation explain(Call call, Effect effect) {
    return explain(call, effect, Explainer.Mode.EXACT);
  }

  /** As {@link #explain}, with as few calls as may be. It reads more code to find them. */
  public Explanation explainBriefly(Call call, Effect effect) {
    return explain(call, effect, Explainer.Mode.SHORTEST);
  }

  private Explanation explain(Call call, Effect effect, Explainer.Mode mode) {
    Explanation exact = new Explainer(this, goal, callbacks, mode).explain(call, effect);
    // Recursion can make an effect worse and so hide the lesser ones that it grew from.
    return exact != null
        ? exact
        : Objects.requireNonNull(
            new Explainer(this, goal, callbacks, Explainer.Mode.ANY).explain(call, effect));
  }

  /** Effects in an order that does not depend on the search, the shown ones first. */
  public static List<Effect> ordered(Set<Effect> effects) {
    List<Effect> sorted = new ArrayList<>(effects);
    if (sorted.size() > 1) {
      sorted.sort(Comparator.comparing(Reach::sortKey));
    }
    return sorted;
  }

  private static String sortKey(Effect effect) {
    return Objects.requireNonNullElse(effect.evidence().doubt(), "")
        + "\n"
        + effect.what()
        + (effect.subject() == null ? "" : Values.describe(effect.subject()))
        + (effect.reportedUnder() == null ? "" : Values.describe(effect.reportedUnder()));
  }

  /** The bodies from which a call may have effects. */
  List<Body> sourcesOf(Call call) {
    return goal.looksInside(call) ? callees.deciding(call) : List.of();
  }
}
