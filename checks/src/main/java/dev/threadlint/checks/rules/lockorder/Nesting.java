package dev.threadlint.checks.rules.lockorder;

import dev.threadlint.checks.analysis.calls.Hops;
import dev.threadlint.checks.analysis.locks.Hold;
import dev.threadlint.checks.analysis.locks.LockName;
import dev.threadlint.checks.analysis.locks.Locks;
import dev.threadlint.checks.analysis.locks.TracedLock;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One way in which a thread waits for a lock while it holds another.
 *
 * @param calls those that lead from the outer hold's body to the inner one's
 * @param dispatch how sure it is that those calls run that code
 */
public record Nesting(
    LockName from, Hold outer, LockName to, Hold inner, List<Call> calls, Evidence dispatch) {
  /** The step under the outer lock at which it starts. */
  public Step start() {
    return calls.isEmpty() ? Objects.requireNonNull(inner.entry()) : calls.get(0);
  }

  /**
   * Whether the inner lock and the next nesting's outer one belong to objects of unlike classes.
   */
  boolean missesObjectOf(Program program, Nesting next) {
    if (inner.lock() instanceof Value.Field own
        ? !(next.outer.lock() instanceof Value.Field theirs && own.name().equals(theirs.name()))
        : next.outer.lock() instanceof Value.Field) {
      return false;
    }
    String wanted = ownerOf(program, inner);
    String held = ownerOf(program, next.outer);
    if (wanted == null || held == null) {
      return false;
    }
    // Calls on this lead to the object that they start from.
    String start = outer.body().method().owner().name();
    if (program.isSubtype(start, wanted)
        && calls.stream().allMatch(call -> call.receiver() instanceof Value.This)) {
      wanted = start;
    }
    return !program.isSubtype(wanted, held) && !program.isSubtype(held, wanted);
  }

  /** The class of the object whose own lock a hold takes; null if that is not known. */
  private static @Nullable String ownerOf(Program program, Hold hold) {
    Value object = hold.lock();
    if (object instanceof Value.Field field
        && Values.of(program).origins(field).stream()
            .noneMatch(origin -> Values.root(origin) instanceof Value.Parameter)) {
      object = field.base();
    }
    return object instanceof Value.This self ? self.type() : null;
  }

  /** Whether a method on the way lets go of the outer lock, to take it again afterwards. */
  boolean dropsOuter(Program program) {
    List<Step> steps = new ArrayList<>(outer.isMonitor() ? List.of() : calls);
    if (!steps.isEmpty() && inner.entry() != null) {
      steps.add(inner.entry());
    }
    for (Step step : steps) {
      for (TracedLock lock :
          step.body().equals(outer.body())
              ? List.<TracedLock>of()
              : Locks.of(program).tracedIn(step.body())) {
        if (lock.startsByReleasing()
            && from.equals(LockName.of(program, outer.as(lock.use().lock())))
            && step.body().flow().isPrecededBy(step, lock.releases()::contains)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether one of its calls is made only if a boolean field is set, and another only if not. */
  boolean contradictsItself() {
    Map<String, Boolean> needed = new HashMap<>();
    for (Call call : calls) {
      Flow flow = call.body().flow();
      for (Flow.Node node : flow.nodes()) {
        if (node.test
            && node.truth != null
            && node.truth.value() instanceof Value.Field flag
            && flag.type().equals("Z")
            && !isSetIn(call.body(), flag)) {
          for (boolean state : new boolean[] {true, false}) {
            if (flow.isGuarded(call, (truth, holds) -> holds == state && truth.value().equals(flag))
                && Objects.equals(needed.put(flag.owner() + "." + flag.name(), state), !state)) {
              return true;
            }
          }
        }
      }
    }
    return false;
  }

  /** Whether the inner monitor is taken only to fill a field that is still null, at first use. */
  boolean onlyInitialises() {
    Step entry = inner.entry();
    if (entry == null || calls.isEmpty()) {
      return false;
    }
    for (Step write : inner.body().steps(Step.Kind.WRITE)) {
      if (write.site().monitors().contains(entry)
          && write.operands().get(0) instanceof Value.Field field
          && field.type().length() > 1
          && inner
              .body()
              .flow()
              .isGuarded(entry, (truth, set) -> !set && truth.value().equals(field))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isSetIn(Body body, Value.Field flag) {
    return body.method().outline().fields().stream()
        .anyMatch(use -> use.write() && use.name().equals(flag.name()));
  }

  /** The way from under the outer lock to the inner acquisition. */
  public List<Hop> chain() {
    List<Hop> hops = new ArrayList<>();
    for (Call call : calls) {
      if (!call.body().method().name().startsWith("access$")) {
        add(Hops.at(call), hops);
      }
    }
    Step entry = inner.entry();
    add(entry == null ? Hops.into(inner.body()) : Hops.at(entry), hops);
    return hops;
  }

  /** A lambda's calls belong to the method that it is written in. */
  private static void add(Hop hop, List<Hop> hops) {
    if (!hops.isEmpty() && hops.get(hops.size() - 1).method().equals(hop.method())) {
      hops.remove(hops.size() - 1);
    }
    hops.add(hop);
  }
}
