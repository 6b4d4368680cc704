package dev.threadlint.checks.analysis.exits;

import dev.threadlint.checks.analysis.calls.Throwing;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.program.Program;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows a resource along every path through a body, exception edges included. Paths are told
 * apart by the flags that guard acquisitions and releases, so {@code if (held) unlock()} is exact.
 */
public final class Exits {
  private static final int MAX_COUNT = 3;

  private final Program program;
  private final Resource resource;
  private final Flow flow;
  private final Map<Call, Resource.Action> actions = new LinkedHashMap<>();
  private final Conditions flags;
  private final Map<State, State> seen = new HashMap<>();
  private final Deque<State> open = new ArrayDeque<>();
  private final Map<Call, Boolean> throwers = new HashMap<>();
  private final Map<List<Object>, Leak> leaks = new HashMap<>();
  private final Map<Step, Call> heldAt = new HashMap<>();
  private final Set<Step> freeAt = new HashSet<>();
  private final Map<Call, Call> unearned = new LinkedHashMap<>();
  private final Set<Call> repeated = new HashSet<>();
  private final Set<Leak.Exit> freeReturns = EnumSet.noneOf(Leak.Exit.class);

  private final boolean rough;
  private final Set<Flow.Node> releasingLoops;

  private Exits(Exits rough) {
    this.program = rough.program;
    this.resource = rough.resource;
    this.flow = rough.flow;
    this.flags = rough.flags;
    this.rough = false;
    actions.putAll(rough.actions);
    this.releasingLoops = rough.repeated.isEmpty() ? Set.of() : ReleasingLoops.in(flow, actions);
  }

  private Exits(Program program, Body body, Resource resource) {
    this.rough = true;
    this.releasingLoops = Set.of();
    this.program = program;
    this.resource = resource;
    this.flow = body.flow();
    for (Call call : body.calls()) {
      Resource.Action action = resource.on(call);
      if (action != Resource.Action.NONE) {
        actions.put(call, action);
      }
    }
    this.flags = new Conditions(program, body, actions);
    if (flags.overflowed()) {
      program
          .notices()
          .add(
              body.method().ref().display()
                  + " has more than "
                  + Conditions.LIMIT
                  + " conditions around its locks or thread locals; the rest were taken to go either way.");
    }
  }

  /** What becomes of a resource in a body. */
  public static Trace trace(Program program, Body body, Resource resource) {
    // Sound code is safe even if all its work throws, and then no callee need be read.
    Exits rough = new Exits(program, body, resource);
    Trace trace = rough.run();
    return trace.leaks().isEmpty() && trace.unearned().isEmpty() ? trace : new Exits(rough).run();
  }

  private Trace run() {
    go(new State(), List.of(flow.entry()));
    while (!open.isEmpty()) {
      visit(open.remove());
    }
    List<Leak> sorted = new ArrayList<>(leaks.values());
    sorted.sort(
        Comparator.comparingInt((Leak leak) -> leak.acquisition().index())
            .thenComparing(leak -> !leak.evidence().isShown())
            .thenComparing(Leak::exit));
    return new Trace(sorted, heldAt, freeAt, unearned, repeated, freeReturns);
  }

  private void visit(State state) {
    Flow.Node node = flow.nodes().get(state.node);
    if (node.equals(flow.exit()) || node.equals(flow.failure())) {
      leave(state, node.equals(flow.exit()));
    } else if (state.count > 0 && node.next.size() > 1 && releasingLoops.contains(node)) {
      go(state, node.next.stream().filter(releasingLoops::contains).toList());
    } else if (node.step != null) {
      visitStep(rough ? state : state.passing(node.step), node, node.step);
    } else if (node.test && node.truth != null) {
      Boolean known = truthOf(node.truth, state);
      int bit = flags.bit(flags.key(node.truth));
      for (int branch = 0; branch < 2; branch++) {
        boolean holds = branch == 0;
        if (known == null || known == holds) {
          go(state.knowing(bit, holds != node.truth.negated()), List.of(node.next.get(branch)));
        }
      }
    } else if (node.assigned != null && node.truth != null) {
      go(state.knowing(flags.bit(node.assigned), truthOf(node.truth, state)), node.next);
    } else {
      go(state, node.next);
    }
  }

  private void leave(State state, boolean returns) {
    Leak.Exit exit =
        state.exit.returns() == returns
            ? state.exit
            : returns ? Leak.Exit.RETURN : Leak.Exit.EXCEPTION;
    if (state.count > 0 && state.holder != null) {
      Step cause = returns || exit == state.exit ? state.cause : null;
      Evidence evidence =
          cause == null || rough
              ? Evidence.shownIf(returns, "no call is shown to throw")
              : Thrower.evidence(program, cause, returns);
      Leak leak = new Leak(state.holder, exit, cause, evidence, state.last);
      leaks.merge(
          List.of(state.holder, exit),
          leak,
          (left, right) -> isPlainer(right, left) ? right : left);
    } else if (returns) {
      freeReturns.add(exit);
    }
  }

  /**
   * A shown leak is named before a suspected one, and else the one that comes first in the code.
   */
  private static boolean isPlainer(Leak leak, Leak other) {
    boolean shown = leak.evidence().isShown();
    return shown == other.evidence().isShown() ? leak.position() < other.position() : shown;
  }

  private boolean isPlainer(@Nullable Step cause, @Nullable Step other) {
    if (cause == null || other == null || cause.equals(other)) {
      return false;
    }
    int order = rough ? 0 : Thrower.of(program, cause).compareTo(Thrower.of(program, other));
    return order == 0 ? cause.index() < other.index() : order > 0;
  }

  private void visitStep(State state, Flow.Node node, Step step) {
    if (state.count > 0 && state.holder != null) {
      heldAt.putIfAbsent(step, state.holder);
    } else {
      freeAt.add(step);
    }
    switch (step.kind()) {
      case CALL -> visitCall(state, node, (Call) step);
      case THROW -> go(state.leaving(Leak.Exit.THROW, step), node.onException);
      case RETURN -> {
        Boolean known = node.truth == null ? null : truthOf(node.truth, state);
        Leak.Exit exit =
            known == null
                ? Leak.Exit.RETURN
                : known ? Leak.Exit.RETURN_TRUE : Leak.Exit.RETURN_FALSE;
        go(state.leaving(exit, step), node.next);
      }
      case WRITE -> {
        Boolean known = truthOf(new Flow.Truth(step.value(), null, false), state);
        go(state.knowing(flags.bit(flags.key(step.operands().get(0))), known), node.next);
      }
      case MONITOR, READ -> go(state, node.next);
    }
  }

  private void visitCall(State state, Flow.Node node, Call call) {
    Resource.Action action = actions.getOrDefault(call, Resource.Action.NONE);
    Object key = flags.key(call.result());
    int bit = flags.bit(key);
    if (state.failed != null && insistsOn(state.failed, call)) {
      go(state, node.onException);
      return;
    }
    if (action != Resource.Action.RELEASE
        && canThrow(call, state, !node.onError.contains(flow.failure()))
        && !(state.holder != null && insistsOn(state.holder, call))) {
      State failed = action == Resource.Action.NONE ? state : state.failing(call);
      go(failed.leaving(Leak.Exit.EXCEPTION, call), node.onException);
      go(failed.leaving(Leak.Exit.EXCEPTION, call), node.onError);
    }
    switch (action) {
      case ACQUIRE -> go(acquire(state, call).knowing(bit, true), node.next);
      case TRY -> {
        go(acquire(state, call).knowing(bit, true), node.next);
        go(state.failing(call).knowing(bit, false), node.next);
      }
      case RELEASE -> go(release(state, call), node.next);
      case TEST -> {
        Boolean held = state.count > 0 ? Boolean.TRUE : state.failed != null ? Boolean.FALSE : null;
        go(state.knowing(bit, held), node.next);
      }
      case NONE -> go(flags.repeatsEarlier(call) ? state : state.knowing(bit, null), node.next);
    }
  }

  /** Whether a call is there to throw if an attempt failed, as {@code checkState(tryLock())} is. */
  private boolean insistsOn(Call attempt, Call call) {
    return actions.get(attempt) == Resource.Action.TRY
        && call.dispatch() == Call.Dispatch.STATIC
        && call.target().returnType().equals("V")
        && !call.arguments().isEmpty()
        && call.target().parameterTypes().get(0).equals("Z")
        && Values.derives(call.argument(0), attempt.result()::equals)
        && Throwing.of(program).canThrow(call);
  }

  private boolean canThrow(Call call, State state, boolean handled) {
    // Which calls throw before anything is held only decides whether their handlers are reached.
    if (state.count == 0 && state.failed == null && !actions.containsKey(call)) {
      return true;
    }
    if (rough && !actions.containsKey(call) && handled) {
      return true;
    }
    return throwers.computeIfAbsent(
        call, key -> !resource.excuses(call) && Throwing.of(program).canThrow(call));
  }

  private State acquire(State state, Call call) {
    State next = state.copy();
    next.failed = null;
    next.exit = Leak.Exit.RETURN;
    next.cause = null;
    next.count = resource.counts() ? Math.min(state.count + 1, MAX_COUNT) : 1;
    if (state.count <= 0) {
      next.holder = next.count > 0 ? call : null;
    } else if (call.equals(state.holder)) {
      repeated.add(call);
    }
    return next;
  }

  private State release(State state, Call call) {
    if (state.count == 0 && state.failed != null) {
      unearned.putIfAbsent(call, state.failed);
    }
    State next = state.copy();
    // Below zero the body has let go of what its caller holds, and owes it back.
    next.count = resource.counts() && state.failed == null ? Math.max(state.count - 1, -1) : 0;
    next.holder = next.count > 0 ? state.holder : null;
    return next;
  }

  private @Nullable Boolean truthOf(Flow.Truth truth, State state) {
    int bit = flags.bit(flags.key(truth));
    Boolean known = null;
    if (state.count > 0 && resource.isTrueWhileHeld(truth.value())) {
      known = true;
    } else if (state.count > 0 && resource.isFalseWhileHeld(truth.value())) {
      known = false;
    } else if ((state.known & bit) != 0) {
      known = (state.holds & bit) != 0;
    } else if (truth.local() == null && truth.value() instanceof Value.Constant constant) {
      known = constant.truthy();
    } else if (truth.local() == null
        && (truth.value() instanceof Value.Lambda
            || (truth.value() instanceof Value.Result result && result.call().isNew()))) {
      known = true;
    }
    return known == null ? null : known != truth.negated();
  }

  private void go(State state, List<Flow.Node> targets) {
    for (Flow.Node target : targets) {
      State next = state.copy();
      next.node = target.id;
      State known = seen.get(next);
      if (known == null || (!rough && isPlainer(next.cause, known.cause))) {
        seen.put(next, next);
        open.add(next);
      }
    }
  }
}
