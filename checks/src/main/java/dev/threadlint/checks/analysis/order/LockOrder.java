package dev.threadlint.checks.analysis.order;

import dev.threadlint.checks.analysis.locks.Guards;
import dev.threadlint.checks.analysis.locks.LockName;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Reads;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.program.Program;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The cycles in the order in which a module takes its locks. They are worked out once. */
public final class LockOrder {
  /** The most locks in one cycle. */
  private static final int MAX_LOCKS = 6;

  private final Program program;
  private final Map<LockName, Map<LockName, Edge>> edges = new TreeMap<>();
  private final Map<String, List<Cycle>> byFile = new HashMap<>();

  /** A nesting, with the locks that keep other threads out meanwhile. */
  private record Edge(Nesting nesting, Set<LockName> guards) {
    /** Lower for the nesting that more easily meets another, and then is easier to follow. */
    String rank() {
      int shared = (nesting.outer().shared() ? 1 : 0) + (nesting.inner().shared() ? 1 : 0);
      Step start = nesting.start();
      return String.format(
          Locale.ROOT,
          "%d %04d %04d %s %06d",
          shared,
          guards.size(),
          nesting.chain().size(),
          Names.topLevel(start.body().method().owner().name()),
          start.line());
    }
  }

  private LockOrder(Program program) {
    this.program = program;
    Reads.Reader reader = program.reads().begin(Reads.MODULE, "");
    for (Nesting nesting : new LockGraph(program).nestings()) {
      add(nesting);
    }
    findCycles();
    program.reads().resume(reader);
  }

  /** The cycles whose findings are in a class, or in others of the same top-level class. */
  public static List<Cycle> cyclesIn(Program program, String type) {
    program.reads().note(Reads.MODULE, "");
    LockOrder order = program.analysis(LockOrder.class, LockOrder::new);
    return order.byFile.getOrDefault(Names.topLevel(type), List.of());
  }

  private void add(Nesting nesting) {
    boolean counts =
        nesting.from().equals(nesting.to())
            ? Peers.canSwap(program, nesting)
            : !Guards.heldAt(program, nesting.start()).contains(nesting.to());
    if (counts) {
      edges
          .computeIfAbsent(nesting.from(), key -> new TreeMap<>())
          .merge(
              nesting.to(),
              new Edge(nesting, Guards.exclusiveAt(program, nesting.start())),
              (left, right) -> left.rank().compareTo(right.rank()) <= 0 ? left : right);
    }
  }

  /** Short cycles come first, and a longer one counts only if it shares no nesting with them. */
  private void findCycles() {
    List<List<Edge>> rings = new ArrayList<>();
    edges.keySet().forEach(lock -> addRings(lock, rings));
    rings.sort(Comparator.comparingInt(List::size));
    Set<Edge> used = Collections.newSetFromMap(new IdentityHashMap<>());
    Set<Set<MethodRef>> places = new HashSet<>();
    for (List<Edge> ring : rings) {
      if (ring.stream().noneMatch(used::contains) && canDeadlock(ring)) {
        used.addAll(ring);
        List<Nesting> nestings = ring.stream().map(Edge::nesting).toList();
        Set<MethodRef> methods = new HashSet<>();
        nestings.forEach(nesting -> methods.add(nesting.start().body().method().ref()));
        if (places.add(methods)) {
          Cycle cycle = new Cycle(nestings);
          String file = Names.topLevel(cycle.method().owner().name());
          byFile.computeIfAbsent(file, key -> new ArrayList<>()).add(cycle);
        }
      }
    }
  }

  /** Adds the shortest rings in which {@code first} is the least lock. */
  private void addRings(LockName first, List<List<Edge>> rings) {
    Set<LockName> seen = new HashSet<>();
    Deque<List<Edge>> open = new ArrayDeque<>(List.of(List.of()));
    while (!open.isEmpty()) {
      List<Edge> path = open.remove();
      LockName last = path.isEmpty() ? first : path.get(path.size() - 1).nesting.to();
      for (Edge edge : edges.getOrDefault(last, Map.of()).values()) {
        int order = edge.nesting.to().compareTo(first);
        if (order == 0
            || (order > 0 && path.size() + 1 < MAX_LOCKS && seen.add(edge.nesting.to()))) {
          List<Edge> longer = new ArrayList<>(path);
          longer.add(edge);
          (order == 0 ? rings : open).add(longer);
        }
      }
    }
  }

  /** Not if two of the threads need one further lock, or if one waits to read beside a reader. */
  private static boolean canDeadlock(List<Edge> ring) {
    Set<LockName> guards = new HashSet<>();
    for (int i = 0; i < ring.size(); i++) {
      Edge edge = ring.get(i);
      if (edge.nesting.inner().shared()
          && ring.get((i + 1) % ring.size()).nesting.outer().shared()) {
        return false;
      }
      for (LockName guard : edge.guards) {
        if (!guard.equals(edge.nesting.from()) && (ring.size() == 1 || !guards.add(guard))) {
          return false;
        }
      }
    }
    return true;
  }
}
