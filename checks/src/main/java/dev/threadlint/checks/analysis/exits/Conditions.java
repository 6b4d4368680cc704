package dev.threadlint.checks.analysis.exits;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Chooses the conditions whose truth is followed along paths, and gives each a bit. */
final class Conditions {
  /** Each flag can treble the number of states. */
  static final int LIMIT = 12;

  private final Values values;
  private final Map<Object, Integer> bits = new HashMap<>();
  private boolean overflowed;

  Conditions(Program program, Flow flow, Map<Call, Resource.Action> actions) {
    this.values = Values.of(program);
    Set<Object> read = new LinkedHashSet<>();
    Set<Object> tested = new LinkedHashSet<>();
    for (Flow.Node node : flow.nodes()) {
      if (node.truth != null) {
        (node.test ? tested : read).add(key(node.truth));
      }
    }
    read.addAll(tested);
    actions.forEach(
        (call, action) -> {
          if (action != Resource.Action.RELEASE && read.contains(key(call.result()))) {
            add(key(call.result()));
          }
        });
    addCopies(flow);
    for (Object key : tested) {
      if (!bits.containsKey(key)
          && isRepeated(flow, key)
          && guardsAny(flow, key, actions.keySet())) {
        add(key);
      }
    }
    addCopies(flow);
  }

  /** Whether there were more flags than could be followed. */
  boolean overflowed() {
    return overflowed;
  }

  /** The bit of a local or value; 0 if it is not followed. */
  int bit(Object key) {
    return bits.getOrDefault(key, 0);
  }

  Object key(Flow.Truth truth) {
    return truth.local() != null ? truth.local() : key(truth.value());
  }

  /** Fields and {@code isX()} calls are taken to keep their value until the body changes them. */
  Object key(Value value) {
    Call call = Values.callOf(value);
    boolean stable =
        value instanceof Value.Field
            || (call != null && call.name().startsWith("is") && !call.name().startsWith("isHeld"));
    return stable ? values.key(value) : value;
  }

  private void add(Object key) {
    if (bits.size() < LIMIT) {
      bits.putIfAbsent(key, 1 << bits.size());
    } else {
      overflowed |= !bits.containsKey(key);
    }
  }

  private void addCopies(Flow flow) {
    for (int before = -1; before != bits.size(); ) {
      before = bits.size();
      for (Flow.Node node : flow.nodes()) {
        if (node.assigned != null && node.truth != null) {
          if (bits.containsKey(key(node.truth))) {
            add(node.assigned);
          } else if (bits.containsKey(node.assigned) && node.truth.local() != null) {
            add(node.truth.local());
          }
        }
      }
    }
  }

  /** A condition that is tested once and never set tells nothing about another. */
  private boolean isRepeated(Flow flow, Object key) {
    int mentions = 0;
    for (Flow.Node node : flow.nodes()) {
      boolean written =
          node.step != null
              && node.step.kind() == Step.Kind.WRITE
              && key(node.step.operands().get(0)).equals(key);
      if (written
          || key.equals(node.assigned)
          || (node.truth != null && key(node.truth).equals(key))) {
        mentions++;
      }
    }
    return mentions > 1;
  }

  private boolean guardsAny(Flow flow, Object key, Set<Call> calls) {
    for (Call call : calls) {
      if (flow.isGuarded(call, (truth, holds) -> holds && key(truth).equals(key))
          || flow.isGuarded(call, (truth, holds) -> !holds && key(truth).equals(key))) {
        return true;
      }
    }
    return false;
  }
}
