package dev.threadlint.checks.analysis.threads;

import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the test that lets code run once: it reads a field that the code behind it sets, and that
 * nothing but a start or a stop sets back.
 *
 * <pre>{@code
 * if (config == null) { config = load(); }
 * if (!started.compareAndSet(false, true)) { return; }
 * }</pre>
 */
public final class OnceGuards {
  private final Program program;
  private final Values values;

  /** A field, or the atomic in it, as true or false; null and zero are false. */
  private record State(Value.Field field, boolean set) {}

  /** A step that makes a field true or false. */
  private record Store(Step step, boolean set) {}

  public OnceGuards(Program program) {
    this.program = program;
    this.values = Values.of(program);
  }

  /** The field whose test lets a step run once, or null. */
  public Value.@Nullable Field guardOf(Step step) {
    for (Flow.Node node : step.body().flow().nodes()) {
      if (node.test && node.truth != null) {
        for (boolean outcome : new boolean[] {false, true}) {
          State open = stateOf(node.truth, outcome);
          if (open != null && isBehind(step, open) && closesForGood(step, open)) {
            return open.field;
          }
        }
      }
    }
    return null;
  }

  /** What a field was, if a test of it has this outcome. */
  private @Nullable State stateOf(Flow.Truth truth, boolean outcome) {
    Value tested = values.simplify(truth.value());
    boolean set = outcome;
    if (tested instanceof Value.Result result && isOnAtomic(result.call())) {
      Call call = result.call();
      tested = call.receiver();
      if (call.name().equals("compareAndSet")) {
        if (!outcome || !(call.argument(0) instanceof Value.Constant expected)) {
          return null;
        }
        set = expected.truthy();
      }
    }
    return tested instanceof Value.Field field && Lifecycle.isOwnField(field)
        ? new State(field, set)
        : null;
  }

  private boolean isBehind(Step step, State state) {
    return step.body()
        .flow()
        .isGuarded(
            step,
            (truth, outcome) -> {
              State found = stateOf(truth, outcome);
              return found != null && found.set == state.set && found.field.equals(state.field);
            });
  }

  private boolean closesForGood(Step guarded, State open) {
    Lifecycle lifecycle = Lifecycle.of(program);
    Body body = guarded.body();
    Set<Step> closing = new HashSet<>();
    for (Store store : storesTo(open.field)) {
      Body where = store.step.body();
      if (store.set != open.set) {
        // A helper may do it, as in: if (config == null) { load(); }
        closing.add(store.step);
        closing.addAll(where.equals(body) ? List.of() : Tasks.of(program).callersOf(where));
      } else if (where.method().equals(body.method())
          || store.step.site().inFinally()
          || !(lifecycle.starts(where)
              || lifecycle.stops(where)
              || (store.step instanceof Call swap && swap.name().equals("compareAndSet"))
              || isBehind(store.step, new State(open.field, !open.set)))) {
        return false;
      }
    }
    // Code out of sight may do it, for one that then returns the field.
    for (Step returned : open.set ? List.<Step>of() : body.steps(Step.Kind.RETURN)) {
      if (returned.value().equals(open.field) && open.field.type().length() > 1) {
        closing.add(returned);
      }
    }
    Flow flow = body.flow();
    return closing.contains(guarded)
        || flow.isPrecededBy(guarded, closing::contains)
        || (!Collections.disjoint(flow.after(guarded), closing)
            && !flow.canReturnAfter(guarded, closing::contains));
  }

  private List<Store> storesTo(Value.Field field) {
    List<Store> stores = new ArrayList<>();
    if (field.type().startsWith("java/util/concurrent/atomic/")) {
      for (Use use : Use.ofField(program, field)) {
        Call call = use.callOnIt();
        if (call != null && !call.arguments().isEmpty()) {
          addStore(call, field, stores);
        }
      }
    } else {
      for (Step write : values.writes(field)) {
        addStore(write, field, stores);
      }
    }
    return stores;
  }

  /** A computed object counts as not null; a computed flag or number may be either. */
  private static void addStore(Step step, Value.Field field, List<Store> stores) {
    if (step.value() instanceof Value.Constant constant) {
      stores.add(new Store(step, constant.truthy()));
      return;
    }
    stores.add(new Store(step, true));
    if (field.type().length() == 1 || field.type().endsWith("/AtomicBoolean")) {
      stores.add(new Store(step, false));
    }
  }

  private static boolean isOnAtomic(Call call) {
    return call.hasReceiver() && call.target().owner().startsWith("java/util/concurrent/atomic/");
  }
}
