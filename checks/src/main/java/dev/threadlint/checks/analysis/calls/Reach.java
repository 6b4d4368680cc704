package dev.threadlint.checks.analysis.calls;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Summaries;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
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

  private Body liveCode(Call call, Body callee) {
    return summaries.of(callee).isEmpty() ? callee : switches.liveCode(call, callee);
  }

  private @Nullable Effect atCall(Effect effect, Call call, Body callee) {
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
    Set<List<Object>> visited = new HashSet<>();
    Deque<Link> open = new ArrayDeque<>();
    Link link = new Link(null, call, effect);
    while (link != null) {
      for (Effect direct : goal.direct(link.call)) {
        if (agree(direct, link.effect)) {
          return link.explain(direct, null);
        }
      }
      List<Target> targets = targetsOf(link);
      for (Target target : targets) {
        if (goal.ofBody(target.body).contains(target.effect)) {
          return link.explain(target.effect, target.body);
        }
      }
      link.options =
          targets.stream()
              .filter(target -> visited.add(List.of(target.body, target.effect)))
              .map(target -> new Search(target))
              .collect(Collectors.toCollection(ArrayDeque::new));
      open.push(link);
      link = next(open);
    }
    return new Link(null, call, effect).explain(effect, null);
  }

  private @Nullable Link next(Deque<Link> open) {
    while (!open.isEmpty()) {
      Link from = open.element();
      Link next = from.options.isEmpty() ? null : from.options.element().next(from);
      if (next != null) {
        return next;
      } else if (from.options.isEmpty()) {
        open.pop();
      } else {
        from.options.remove();
      }
    }
    return null;
  }

  private List<Target> targetsOf(Link link) {
    List<Target> targets = new ArrayList<>();
    if (goal.looksInside(link.call)
        && of(link.call).stream().anyMatch(e -> agree(e, link.effect))) {
      for (Body callee : callees.deciding(link.call)) {
        Body live = liveCode(link.call, callee);
        for (Effect effect : ordered(summaries.of(live))) {
          if (agree(atCall(effect, link.call, callee), link.effect)) {
            targets.add(new Target(live, effect));
          }
        }
      }
    }
    for (Body callback : callbacks.runNow(link.call)) {
      for (Effect effect : ordered(summaries.of(callback))) {
        if (agree(effect, link.effect)) {
          targets.add(new Target(callback, effect));
        }
      }
    }
    return targets;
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

  private boolean agree(@Nullable Effect left, Effect right) {
    return left != null && (left.equals(right) || (isCertain(left) && isCertain(right)));
  }

  private record Target(Body body, Effect effect) {}

  /** Goes through a body's calls for those with an effect: the direct ones first. */
  private final class Search {
    private final Target target;
    private int position;

    Search(Target target) {
      this.target = target;
    }

    @Nullable Link next(Link from) {
      List<Call> calls = target.body.calls();
      while (position < 2 * calls.size()) {
        boolean direct = position < calls.size();
        Call call = calls.get(position++ % calls.size());
        for (Effect effect : ordered(direct ? goal.direct(call) : withCallbacks(call))) {
          if (agree(goal.leaving(effect, call), target.effect)) {
            return new Link(from, call, effect);
          }
        }
      }
      return null;
    }
  }

  private static final class Link {
    final @Nullable Link from;
    final Call call;
    final Effect effect;
    Deque<Search> options = new ArrayDeque<>(0);

    Link(@Nullable Link from, Call call, Effect effect) {
      this.from = from;
      this.call = call;
      this.effect = effect;
    }

    /** The hops from the first call down to this one's target, or to {@code end}. */
    Explanation explain(Effect cause, @Nullable Body end) {
      List<Effect> effects = new ArrayList<>(List.of(cause));
      Deque<Hop> hops = new ArrayDeque<>();
      hops.push(end == null ? new Hop(call.target().display(), null, 0) : Hops.into(end));
      for (Link link = this; link.from != null; link = link.from) {
        effects.add(link.from.effect);
        Hop hop = Hops.at(link.call);
        // A lambda's calls belong to the method that it is written in.
        boolean repeats = hop.method().equals(hops.element().method()) && hops.size() > 1;
        if (!repeats && !link.call.body().method().isSynthetic()) {
          hops.push(hop);
        }
      }
      return new Explanation(effects, List.copyOf(hops));
    }
  }
}
