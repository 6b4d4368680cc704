package dev.threadlint.checks.analysis.exits;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Outline;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Chooses the conditions whose truth is followed along paths, and gives each a bit. */
final class Conditions {
  /** Each flag can treble the number of states. */
  static final int LIMIT = 12;

  private final Values values;
  private final Set<Call> actors;
  private final Map<Object, Integer> bits = new HashMap<>();
  private final Map<Value, Object> keys = new HashMap<>();
  private final Set<String> written = new HashSet<>();
  private boolean overflowed;

  Conditions(Program program, Body body, Map<Call, Resource.Action> actions) {
    this.values = Values.of(program);
    this.actors = actions.keySet();
    Flow flow = body.flow();
    for (Outline.FieldUse use : body.method().outline().fields()) {
      if (use.write()) {
        written.add(use.name());
      }
    }
    Set<Object> read = new LinkedHashSet<>();
    Set<Object> tested = new LinkedHashSet<>();
    Map<Object, Integer> mentions = new HashMap<>();
    for (Flow.Node node : flow.nodes()) {
      if (node.truth != null) {
        (node.test ? tested : read).add(key(node.truth));
        mentions.merge(key(node.truth), 1, Integer::sum);
      }
      if (node.assigned != null) {
        mentions.merge(node.assigned, 1, Integer::sum);
      } else if (node.step != null && node.step.kind() == Step.Kind.WRITE) {
        mentions.merge(key(node.step.operands().get(0)), 1, Integer::sum);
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
    Collection<List<Call>> places = byPlace(actions.keySet());
    for (Object key : tested) {
      // A condition that is tested once and never set tells nothing about another.
      if (!bits.containsKey(key)
          && mentions.getOrDefault(key, 0) > 1
          && guardsAny(flow, key, places)) {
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

  /**
   * Whether a call asks again what an earlier one has, and so gets the same answer.
   *
   * <pre>{@code
   * if (config.strict()) lock.lock();
   * try { … } finally { if (config.strict()) lock.unlock(); }
   * }</pre>
   */
  boolean repeatsEarlier(Call call) {
    Object key = key(call.result());
    for (Call other :
        key instanceof String && bit(key) != 0 ? call.body().calls() : List.<Call>of()) {
      if (other.index() < call.index() && key.equals(key(other.result()))) {
        return true;
      }
    }
    return false;
  }

  /** Fields, boolean calls and comparisons keep their value until the body changes them. */
  Object key(Value value) {
    return keys.computeIfAbsent(value, this::findKey);
  }

  private Object findKey(Value value) {
    if (value instanceof Value.Opaque comparison
        && comparison.parts().size() == 2
        && comparison.parts().stream().allMatch(this::isFixed)) {
      return values.key(value) + comparison.parts().stream().map(values::key).toList();
    }
    Call call = Values.callOf(value);
    boolean stable =
        value instanceof Value.Field
            || (call != null && call.target().returnType().equals("Z") && !actors.contains(call));
    return stable ? values.key(value) : value;
  }

  private boolean isFixed(Value operand) {
    return Values.isPath(operand)
        && !(operand instanceof Value.Field field && written.contains(field.name()));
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

  private boolean guardsAny(Flow flow, Object key, Collection<List<Call>> places) {
    for (List<Call> copies : places) {
      if (guards(flow, key, true, copies) || guards(flow, key, false, copies)) {
        return true;
      }
    }
    return false;
  }

  private boolean guards(Flow flow, Object key, boolean outcome, List<Call> copies) {
    for (Call call : copies) {
      if (!flow.isGuarded(call, (truth, holds) -> holds == outcome && key(truth).equals(key))) {
        return false;
      }
    }
    return true;
  }

  /** The calls by their place in the source: a class file copies a finally block for each exit. */
  private static Collection<List<Call>> byPlace(Set<Call> calls) {
    Map<Object, List<Call>> places = new LinkedHashMap<>();
    for (Call call : calls) {
      places
          .computeIfAbsent(
              call.site().inFinally() ? call.toString() : call, place -> new ArrayList<>())
          .add(call);
    }
    return places.values();
  }
}
