package dev.threadlint.checks.rules.lockorder;

import dev.threadlint.checks.analysis.locks.Guards;
import dev.threadlint.checks.analysis.locks.LockName;
import dev.threadlint.checks.analysis.threads.EntryPoints;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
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
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The cycles in the order in which a module takes its locks. They are worked out once. */
public final class LockOrder {
  /** The most locks in one cycle. */
  private static final int MAX_LOCKS = 6;

  private final Program program;
  private final Map<LockName, Map<LockName, Edge>> edges = new TreeMap<>();
  private final List<Nesting> candidates;
  private final Map<String, List<Cycle>> byFile = new HashMap<>();

  /** A nesting, with the locks that keep other threads out meanwhile. */
  private record Edge(Nesting nesting, Set<LockName> guards, Evidence evidence) {}

  private LockOrder(Program program) {
    this.program = program;
    this.candidates = inRings(new LockGraph(program).nestings());
    for (Nesting nesting : candidates) {
      add(nesting);
    }
    findCycles();
  }

  /** The cycles whose findings are in a class, or in others of the same top-level class. */
  public static List<Cycle> cyclesIn(Program program, String type) {
    LockOrder order = program.analysis(LockOrder.class, LockOrder::new);
    return order.byFile.getOrDefault(Names.topLevel(type), List.of());
  }

  /** The nestings whose two locks lead to each other, the plainest first. */
  private List<Nesting> inRings(List<Nesting> all) {
    List<Nesting> nestings = new ArrayList<>(all);
    nestings.removeIf(
        each ->
            isSame(each.from(), each.to())
                && !(each.from().equals(each.to()) && Peers.canSwap(program, each)));
    Map<LockName, Components.Node> nodes = new HashMap<>();
    Function<LockName, Components.Node> node =
        name -> nodes.computeIfAbsent(name, key -> new Components.Node());
    nestings.forEach(each -> node.apply(each.from()).next.add(node.apply(each.to())));
    Components.find(nodes.values());
    nestings.removeIf(each -> !node.apply(each.from()).isWith(node.apply(each.to())));
    nestings.sort(
        Comparator.comparing((Nesting each) -> each.outer().shared() || each.inner().shared())
            .thenComparingInt(each -> each.chain().size())
            .thenComparing(each -> Names.topLevel(each.start().body().method().owner().name()))
            .thenComparingInt(each -> each.start().line()));
    return nestings;
  }

  /** Keeps for each pair of locks the first nesting among the surest with the fewest guards. */
  private void add(Nesting nesting) {
    Map<LockName, Edge> known = edges.computeIfAbsent(nesting.from(), key -> new TreeMap<>());
    Edge earlier = known.get(nesting.to());
    if (earlier != null && earlier.guards.size() <= 1 && earlier.evidence.isShown()) {
      return;
    }
    Edge edge = edgeOf(nesting);
    if (edge != null
        && (earlier == null
            || (edge.evidence.isShown() == earlier.evidence.isShown()
                ? edge.guards.size() < earlier.guards.size()
                : edge.evidence.isShown()))) {
      known.put(nesting.to(), edge);
    }
  }

  /** Null for a nesting that cannot happen, or that waits for nothing. */
  private @Nullable Edge edgeOf(Nesting nesting) {
    if (isReentrant(nesting) || nesting.contradictsItself() || nesting.dropsOuter(program)) {
      return null;
    }
    Evidence runs = Chains.evidence(program, nesting.calls(), nesting.inner().body());
    if (runs == null) {
      return null;
    }
    Evidence evidence =
        nesting
            .dispatch()
            .and(runs)
            .and(
                Evidence.shownIf(
                    !nesting.onlyInitialises(),
                    "'"
                        + nesting.to().shown()
                        + "' is taken there only to fill a field at its first use"));
    return new Edge(nesting, Guards.exclusiveAt(program, nesting.start()), evidence);
  }

  private boolean isReentrant(Nesting nesting) {
    if (nesting.from().equals(nesting.to())) {
      return false;
    }
    Value outer = nesting.outer().lock();
    Value inner = nesting.inner().lock();
    if (LockName.isPassedInto(program, outer, inner)
        || LockName.isPassedInto(program, inner, outer)) {
      return true;
    }
    Set<LockName> held = Guards.heldAt(program, nesting.start());
    return (nesting.to().isOfClass() && Guards.anyUnknown(held))
        || held.stream().anyMatch(lock -> isSame(lock, nesting.to()));
  }

  /** The monitor of a class is also that of its subclasses. */
  private boolean isSame(LockName left, LockName right) {
    return left.equals(right)
        || (left.isOfClass() && right.isOfClass() && areRelated(left.key(), right.key()));
  }

  private boolean areRelated(String left, String right) {
    return program.isSubtype(left, right) || program.isSubtype(right, left);
  }

  /**
   * Shown and short cycles come first. One that shares a nesting with them counts only if it is
   * shown, and has a new one that is written in one method.
   */
  private void findCycles() {
    List<List<Edge>> rings = new ArrayList<>();
    edges.keySet().forEach(lock -> addRings(lock, rings));
    rings.sort(
        Comparator.comparing(
                (List<Edge> ring) -> ring.stream().anyMatch(edge -> !edge.evidence.isShown()))
            .thenComparingInt(List::size));
    Set<Edge> used = Collections.newSetFromMap(new IdentityHashMap<>());
    Set<Set<MethodRef>> places = new HashSet<>();
    for (List<Edge> ring : rings) {
      if (ring.stream().noneMatch(used::contains)) {
        addCycle(ring, used, places);
      }
    }
    // Mending those can leave a cycle through a nesting that none of them has.
    for (Nesting nesting : candidates) {
      Edge edge = Objects.requireNonNull(edges.get(nesting.from())).get(nesting.to());
      if (edge != null
          && edge.nesting.equals(nesting)
          && nesting.calls().isEmpty()
          && !used.contains(edge)) {
        List<Edge> ring = shownRingFrom(edge);
        if (!ring.isEmpty() && evidenceOf(ring).isShown()) {
          addCycle(ring, used, places);
        }
      }
    }
  }

  private void addCycle(List<Edge> ring, Set<Edge> used, Set<Set<MethodRef>> places) {
    if (!canDeadlock(ring) || !canShareObject(ring)) {
      return;
    }
    used.addAll(ring);
    List<Nesting> nestings = ring.stream().map(Edge::nesting).toList();
    Set<MethodRef> methods = new HashSet<>();
    nestings.forEach(nesting -> methods.add(nesting.start().body().method().ref()));
    if (places.add(methods)) {
      Evidence evidence = evidenceOf(ring);
      Nesting rival = evidence.isShown() ? null : rivalIn(ring);
      Cycle cycle = new Cycle(nestings, rival, rival == null ? evidence : Evidence.SHOWN);
      String file = Names.topLevel(cycle.method().owner().name());
      byFile.computeIfAbsent(file, key -> new ArrayList<>()).add(cycle);
    }
  }

  /** The shortest ring of shown nestings that starts with one; empty if there is none. */
  private List<Edge> shownRingFrom(Edge first) {
    Set<LockName> seen = new HashSet<>(Set.of(first.nesting.to()));
    Deque<List<Edge>> open = new ArrayDeque<>(List.of(List.of(first)));
    while (!open.isEmpty()) {
      List<Edge> path = open.remove();
      LockName last = path.get(path.size() - 1).nesting.to();
      if (last.equals(first.nesting.from())) {
        return path;
      }
      for (Edge edge : edges.getOrDefault(last, Map.of()).values()) {
        if (path.size() < MAX_LOCKS && edge.evidence.isShown() && seen.add(edge.nesting.to())) {
          open.add(Stream.concat(path.stream(), Stream.of(edge)).toList());
        }
      }
    }
    return List.of();
  }

  /**
   * One order that runs while other threads do is enough, as in {@code close()} against a worker.
   */
  private Evidence evidenceOf(List<Edge> ring) {
    Evidence evidence =
        Evidence.shownIf(
            !isOnePath(ring), "a caller further up than the search goes may already hold the lock");
    Evidence concurrent = null;
    for (Edge edge : ring) {
      Evidence runs = EntryPoints.of(program).runsConcurrently(edge.nesting.start());
      concurrent = concurrent == null ? runs : concurrent.or(runs);
      evidence = evidence.and(edge.evidence);
    }
    return evidence.and(Objects.requireNonNull(concurrent));
  }

  /**
   * Another way to take two of a ring's locks in the same order, with which the ring is shown; or
   * null. The plainest ways may all start in {@code close()}, and a longer one on a worker.
   */
  private @Nullable Nesting rivalIn(List<Edge> ring) {
    for (int i = 0; i < ring.size(); i++) {
      Nesting plainest = ring.get(i).nesting;
      for (Nesting other : candidates) {
        Edge edge =
            other.from().equals(plainest.from()) && other.to().equals(plainest.to())
                ? edgeOf(other)
                : null;
        if (edge != null) {
          List<Edge> changed = new ArrayList<>(ring);
          changed.set(i, edge);
          if (canDeadlock(changed) && canShareObject(changed) && evidenceOf(changed).isShown()) {
            return other;
          }
        }
      }
    }
    return null;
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

  /**
   * A thread that comes down one chain and goes on along the other takes its own lock again. So far
   * below that lock, nothing shows that another thread can get there without it.
   */
  private static boolean isOnePath(List<Edge> ring) {
    for (int i = 0; ring.size() == 2 && i < 2; i++) {
      Nesting down = ring.get(i).nesting;
      if (down.calls().size() > Guards.MAX_DEPTH
          && down.inner().equals(ring.get(1 - i).nesting.outer())) {
        return true;
      }
    }
    return false;
  }

  /** The objects of two subclasses each have their own copy of a lock that they inherit. */
  private boolean canShareObject(List<Edge> ring) {
    for (int i = 0; i < ring.size(); i++) {
      if (ring.get(i).nesting.missesObjectOf(program, ring.get((i + 1) % ring.size()).nesting)) {
        return false;
      }
    }
    return true;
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
