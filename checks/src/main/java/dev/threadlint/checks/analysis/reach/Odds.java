package dev.threadlint.checks.analysis.reach;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Weighs the conditions that stand between the start of a body and its calls. Only those count that
 * decide whether the call is made, so a check that throws costs nothing.
 */
public final class Odds {
  /** A loop runs, a value or file is there, a collection has elements. */
  public static final int LIKELY = 1;

  /** Any other test, or a switch. */
  public static final int EVEN = 3;

  /** An exception has been caught, or is about to be thrown. */
  public static final int FAILURE = 6;

  private static final Set<String> MOSTLY_TRUE =
      Set.of(
          "compareAndSet",
          "exists",
          "hasText",
          "isDirectory",
          "isFile",
          "isNotBlank",
          "isNotEmpty",
          "isPresent",
          "isRegularFile",
          "nonNull");
  private static final Set<String> MOSTLY_FALSE =
      Set.of("isBlank", "isEmpty", "isNull", "notExists");

  private static final BitSet NO_NODES = new BitSet();

  private final Program program;
  private final Flow flow;
  private final Edges edges;

  /** The nodes after which the body can still return. */
  private final BitSet returning;

  private final Map<Call, Integer> weights = new HashMap<>();
  private @Nullable Loops loops;

  public Odds(Program program, Body body) {
    this.program = program;
    this.flow = body.flow();
    this.edges = new Edges(flow);
    this.returning = edges.leadingTo(List.of(flow.exit()), NO_NODES, true);
  }

  /** The least total weight with which a call of the body is reached. */
  public int before(Call call) {
    Integer weight = weights.get(call);
    if (weight == null) {
      weight = weigh(call);
      weights.put(call, weight);
    }
    return weight;
  }

  /** Goes back from the call, always to the test that is cheapest to pass, until none is left. */
  private int weigh(Call call) {
    List<Flow.Node> goals = new ArrayList<>(1);
    for (Flow.Node node : flow.nodes()) {
      if (call.equals(node.step)) {
        goals.add(node);
      }
    }
    boolean throwsNext = !goals.isEmpty() && endsInThrow(goals);
    Map<Flow.Node, Integer> tests = new HashMap<>();
    int weight = 0;
    for (BitSet bound = boundFor(goals); !bound.get(flow.entry().id); bound = boundFor(goals)) {
      tests.keySet().removeAll(goals);
      addTestsInto(bound, weight, tests);
      if (tests.isEmpty()) {
        return FAILURE;
      }
      weight = Collections.min(tests.values());
      for (Map.Entry<Flow.Node, Integer> test : tests.entrySet()) {
        if (test.getValue() == weight) {
          goals.add(test.getKey());
        }
      }
    }
    return throwsNext ? Math.max(weight, FAILURE) : weight;
  }

  private boolean endsInThrow(List<Flow.Node> nodes) {
    return returning.get(flow.entry().id) && !returning.intersects(ids(nodes));
  }

  /** The nodes that lead to one of the goals, and from which the body cannot return before. */
  private BitSet boundFor(List<Flow.Node> goals) {
    BitSet bound = edges.leadingTo(goals, NO_NODES, false);
    bound.andNot(edges.leadingTo(List.of(flow.exit()), ids(goals), false));
    return bound;
  }

  private static BitSet ids(List<Flow.Node> nodes) {
    BitSet ids = new BitSet();
    for (Flow.Node node : nodes) {
      ids.set(node.id);
    }
    return ids;
  }

  private void addTestsInto(BitSet bound, int weight, Map<Flow.Node, Integer> tests) {
    for (int id = bound.nextSetBit(0); id >= 0; id = bound.nextSetBit(id + 1)) {
      Flow.Node taken = flow.nodes().get(id);
      for (Flow.Node test : edges.before(taken)) {
        if (!bound.get(test.id)) {
          int past = weight + weightOf(test, taken);
          tests.put(test, Math.min(past, tests.getOrDefault(test, past)));
        }
      }
    }
  }

  private int weightOf(Flow.Node test, Flow.Node taken) {
    if (!test.next.contains(taken)) {
      return FAILURE;
    }
    if (isCase(test) && followsCase(test)) {
      return 0;
    }
    if (loops == null) {
      loops = new Loops(flow, edges);
    }
    if (loops.goesRound(test, taken)) {
      return LIKELY;
    }
    Flow.Truth truth = test.truth;
    return truth == null
        ? EVEN
        : weightOf(truth.value(), test.next.get(0).equals(taken) != truth.negated());
  }

  private int weightOf(Value tested, boolean holds) {
    Call call = Values.callOf(tested);
    if (call != null && (holds ? MOSTLY_TRUE : MOSTLY_FALSE).contains(call.name())) {
      return LIKELY;
    }
    String type = tested.type();
    if (!holds
        || !(call != null || Values.isPath(tested))
        || type.equals("Z")
        || type.equals("java/lang/Boolean")) {
      return EVEN;
    }
    return type.length() > 1 && program.isSubtype(type, "java/lang/Throwable") ? FAILURE : LIKELY;
  }

  /** A tree's graph tests the cases of a switch one by one, where a class file has one jump. */
  private static boolean isCase(Flow.Node node) {
    return node.test
        && node.truth != null
        && node.truth.value() instanceof Value.Opaque unknown
        && unknown.origin().getClass() == Object.class;
  }

  private boolean followsCase(Flow.Node test) {
    Flow.Node node = test;
    while (edges.before(node).size() == 1) {
      Flow.Node earlier = edges.before(node).get(0);
      if (earlier.test) {
        return isCase(earlier) && earlier.next.get(1).equals(node);
      }
      node = earlier;
    }
    return false;
  }
}
