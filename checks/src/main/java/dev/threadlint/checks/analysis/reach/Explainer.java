package dev.threadlint.checks.analysis.reach;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Hops;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.finding.Hop;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Searches, in the order of the code, for the calls that lead to an effect. */
final class Explainer {
  private final Reach reach;
  private final Goal goal;
  private final Callbacks callbacks;
  private final Mode mode;
  private final Set<List<Object>> visited = new HashSet<>();
  private final Deque<Link> open = new ArrayDeque<>();

  enum Mode {
    /** Depth first, which reads no code that the summaries have not read. */
    EXACT,
    /** Depth first, and any effect will do for the one that is asked about. */
    ANY,
    /** Breadth first. For an effect with no subject, one of its kind on any subject will do. */
    SHORTEST
  }

  Explainer(Reach reach, Goal goal, Callbacks callbacks, Mode mode) {
    this.reach = reach;
    this.goal = goal;
    this.callbacks = callbacks;
    this.mode = mode;
  }

  Reach.@Nullable Explanation explain(Call call, Effect effect) {
    for (Link link = new Link(null, call.body(), call, effect); link != null; link = next()) {
      for (Effect direct : goal.direct(link.call)) {
        if (agree(direct, link.effect)) {
          return link.explain(direct);
        }
      }
      for (Search search : searchesBelow(link)) {
        if (visited.add(List.of(search.body, search.effect))) {
          link.searches.add(search);
        }
      }
      if (mode == Mode.SHORTEST) {
        open.addLast(link);
      } else {
        open.push(link);
      }
    }
    return null;
  }

  private @Nullable Link next() {
    while (!open.isEmpty()) {
      Link from = open.element();
      Link next = from.searches.isEmpty() ? null : from.searches.element().next(from);
      if (next != null) {
        return next;
      } else if (from.searches.isEmpty()) {
        open.pop();
      } else {
        from.searches.remove();
      }
    }
    return null;
  }

  private List<Search> searchesBelow(Link link) {
    List<Search> searches = new ArrayList<>();
    for (Body callback : callbacks.runNow(link.call)) {
      for (Effect effect : Reach.ordered(reach.of(callback))) {
        if (agree(effect, link.effect)) {
          searches.add(new Search(callback, effect));
        }
      }
    }

    List<Body> sources = reach.sourcesOf(link.call);
    for (Body callee : sources) {
      Body live = reach.liveCode(link.caller, link.call, callee);
      for (Effect effect : Reach.ordered(reach.of(live))) {
        Effect here = goal.atCall(effect, link.call, callee);
        if (here != null && sources.size() > 1) {
          // A monitor that only some implementations hold is not part of what they share.
          here = here.under(link.effect.reportedUnder());
        }
        if (agree(here, link.effect)) {
          searches.add(new Search(live, effect));
        }
      }
    }
    return searches;
  }

  private boolean agree(@Nullable Effect found, Effect wanted) {
    return found != null
        && (mode == Mode.ANY
            || reach.covers(found, wanted)
            || (mode == Mode.SHORTEST
                && wanted.subject() == null
                && found.what().equals(wanted.what())
                && found.isAsFirmAs(wanted)));
  }

  /** Goes through a body's calls for those with an effect: the direct ones first. */
  private final class Search {
    final Body body;
    final Effect effect;
    private int position;

    Search(Body body, Effect effect) {
      this.body = body;
      this.effect = effect;
    }

    @Nullable Link next(Link from) {
      List<Call> calls = body.calls();
      while (position < 2 * calls.size()) {
        boolean direct = position < calls.size();
        Call call = calls.get(position++ % calls.size());
        for (Effect found :
            Reach.ordered(direct ? goal.direct(call) : reach.withCallbacks(body, call))) {
          if (agree(goal.leaving(found, call), effect)) {
            return new Link(from, body, call, found);
          }
        }
      }
      return null;
    }
  }

  private static final class Link {
    final @Nullable Link from;
    final Body caller;
    final Call call;
    final Effect effect;
    final Deque<Search> searches = new ArrayDeque<>(1);

    Link(@Nullable Link from, Body caller, Call call, Effect effect) {
      this.from = from;
      this.caller = caller;
      this.call = call;
      this.effect = effect;
    }

    /** The chain from the first call down to this one's target. */
    Reach.Explanation explain(Effect cause) {
      List<Effect> effects = new ArrayList<>(List.of(cause));
      Deque<Hop> hops = new ArrayDeque<>();
      List<Call> below = new ArrayList<>();
      hops.push(new Hop(call.target().display(), null, 0));
      for (Link link = this; link.from != null; link = link.from) {
        effects.add(link.from.effect);
        below.add(link.call);
        Hop hop = Hops.at(link.call);
        // A lambda's calls belong to the method that it is written in, and overloads are one hop.
        boolean repeats = hop.method().equals(hops.element().method()) && hops.size() > 1;
        MethodInfo method = link.call.body().method();
        if (!repeats && (!method.isSynthetic() || method.isInitialiser())) {
          hops.push(hop);
        }
      }
      return new Reach.Explanation(call, effects, List.copyOf(hops), below);
    }
  }
}
