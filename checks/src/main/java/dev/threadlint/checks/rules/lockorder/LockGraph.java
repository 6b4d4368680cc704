package dev.threadlint.checks.rules.lockorder;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.locks.Hold;
import dev.threadlint.checks.analysis.locks.Holds;
import dev.threadlint.checks.analysis.locks.LockName;
import dev.threadlint.checks.analysis.locks.Monitors;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.program.Program;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Links each lock of a module to the code that runs under it, and code to the next locks that it
 * waits for. Locks can only deadlock within a cycle of this graph, so only there are their nestings
 * worked out one by one.
 */
final class LockGraph {
  /** How many methods are searched from one call under a lock. */
  private static final int MAX_SEARCH = 2500;

  private final Program program;

  private final Targets targets;
  private final Map<LockName, Components.Node> locks = new HashMap<>();
  private final Map<Body, Code> code = new HashMap<>();
  private final Deque<Code> unread = new ArrayDeque<>();
  private final List<Region> regions = new ArrayList<>();
  private final List<Nesting> direct = new ArrayList<>();

  /** A body, with the locks that it waits for and the calls that it makes outside them. */
  private static final class Code extends Components.Node {
    final Body body;
    final Holds holds;
    final List<Taken> taken = new ArrayList<>(0);
    final List<Link> links = new ArrayList<>(0);

    Code(Body body, Holds holds) {
      this.body = body;
      this.holds = holds;
    }
  }

  private record Taken(LockName name, Hold hold) {}

  private record Link(Call call, Code target) {}

  /** Code that runs under a lock, and the calls that enter it. */
  private record Region(Taken lock, List<Call> calls, Code code, Evidence dispatch) {}

  /** A step of a search; {@code self} is the most that is known of the class of {@code this}. */
  private record Visit(Code code, String self, @Nullable Visit from, @Nullable Call call) {}

  LockGraph(Program program) {
    this.program = program;

    this.targets = new Targets(program);
    for (String name : new TreeSet<>(program.moduleClasses())) {
      for (MethodInfo method : Objects.requireNonNull(program.type(name)).methods()) {
        Body body = Holds.anyIn(program, method) || lendsCode(method) ? method.body() : null;
        for (Body part : body == null ? List.<Body>of() : body.withLambdas()) {
          // What a constructor locks is not shared yet.
          if (part.isLambda() || !method.isInitialiser()) {
            readRegions(part, new Holds(program, part));
          }
        }
      }
    }
    while (!unread.isEmpty()) {
      read(unread.pop());
    }
    Components.find(locks.values());
  }

  /** Whether a method may give a lambda or anonymous class to one that locks around it. */
  private boolean lendsCode(MethodInfo method) {
    for (MethodRef call :
        method.outline().writesCode() ? method.outline().calls() : List.<MethodRef>of()) {
      if (Holds.helperOf(program, call) != null) {
        return true;
      }
    }
    return false;
  }

  private Code code(Body body) {
    Code known = code.get(body);
    if (known == null) {
      known = new Code(body, new Holds(program, body));
      code.put(body, known);
      unread.push(known);
    }
    return known;
  }

  private Components.Node node(LockName name) {
    return locks.computeIfAbsent(name, key -> new Components.Node());
  }

  private void readRegions(Body body, Holds holds) {
    for (Hold inner : holds.mayNest() ? holds.all() : List.<Hold>of()) {
      Step entry = inner.entry();
      for (Hold outer : entry == null || !inner.waits() ? List.<Hold>of() : holds.at(entry)) {
        addNested(outer, inner);
      }
    }
    for (Call call : body.calls()) {
      for (Body target : holds.mayHoldAt(call) ? targets.of(call) : List.<Body>of()) {
        holds.at(call).forEach(hold -> addRegion(hold, List.of(call), target));
      }
      for (Holds.Lent lent : Holds.lentTo(program, call)) {
        addRegion(lent.hold(), List.of(call, lent.call()), lent.code());
      }
    }
  }

  /** A helper that nests the locks which it is given does so for each of its callers. */
  private void addNested(Hold outer, Hold inner) {
    Values values = Values.of(program);
    Body body = outer.body();
    if (!add(outer, inner) && !body.isLambda()) {
      for (Call caller : Callees.of(program).callersOf(body.method())) {
        add(
            outer.as(values.bind(outer.lock(), caller, body)),
            inner.as(values.bind(inner.lock(), caller, body)));
      }
    }
  }

  @com.google.errorprone.annotations.CanIgnoreReturnValue
  private boolean add(Hold outer, Hold inner) {
    LockName from = LockName.of(program, outer);
    LockName to = LockName.of(program, inner);
    if (from == null || to == null) {
      return false;
    }
    node(from).next.add(node(to));
    direct.add(new Nesting(from, outer, to, inner, List.of(), Evidence.SHOWN));
    return true;
  }

  private void addRegion(Hold hold, List<Call> calls, Body target) {
    Call entry = calls.get(0);
    Evidence dispatch = targets.evidence(entry, target);
    addRegion(hold, calls, target, dispatch);
    Value own = targets.lockOfReceiver(hold, entry, target);
    if (own != null) {
      addRegion(
          hold.as(own), calls, target, Targets.admitsAnyClass(entry) ? Evidence.SHOWN : dispatch);
    }
  }

  private void addRegion(Hold hold, List<Call> calls, Body target, Evidence dispatch) {
    LockName name = LockName.of(program, hold);
    if (name != null) {
      regions.add(new Region(new Taken(name, hold), calls, code(target), dispatch));
      node(name).next.add(code(target));
    }
  }

  private void read(Code owner) {
    for (Hold hold : owner.holds.all()) {
      LockName name = hold.waits() ? LockName.of(program, hold) : null;
      if (name != null) {
        owner.taken.add(new Taken(name, hold));
        owner.next.add(node(name));
      }
    }
    for (Call call : owner.body.calls()) {
      // What happens under a further lock is that lock's region.
      for (Body target : Monitors.anyAt(call) ? List.<Body>of() : targets.of(call)) {
        if (owner.holds.at(call).stream().noneMatch(Hold::waits)) {
          owner.links.add(new Link(call, code(target)));
          owner.next.add(code(target));
        }
      }
    }
  }

  /** The nestings that may be part of a cycle, those of a lock with itself included. */
  List<Nesting> nestings() {
    List<Nesting> found = new ArrayList<>(direct);
    found.removeIf(nesting -> !node(nesting.from()).isWith(node(nesting.to())));
    Map<Components.Node, Integer> sizes = new HashMap<>();
    locks.values().forEach(lock -> sizes.merge(lock.component, 1, Integer::sum));
    for (Region region : regions) {
      Components.Node lock = node(region.lock.name);
      if (lock.isWith(region.code)) {
        search(region, sizes.getOrDefault(lock.component, 0) > 1, found);
      }
    }
    return found;
  }

  private void search(Region region, boolean deeply, List<Nesting> found) {
    Set<Code> seen = new HashSet<>(Set.of(region.code));
    Set<LockName> met = new HashSet<>();
    Call entry = region.calls.get(0);
    String self = targets.selfAfter(entry.body().method().owner().name(), entry, region.code.body);
    Deque<Visit> open =
        new ArrayDeque<>(
            self == null ? List.of() : List.of(new Visit(region.code, self, null, null)));
    while (!open.isEmpty()) {
      Visit visit = open.remove();
      for (Taken taken : visit.code.taken) {
        if (region.code.isWith(node(taken.name)) && met.add(taken.name)) {
          found.add(
              new Nesting(
                  region.lock.name,
                  region.lock.hold,
                  taken.name,
                  taken.hold,
                  calls(region, visit),
                  region.dispatch));
        }
      }
      for (Link link : deeply ? visit.code.links : List.<Link>of()) {
        // An implementation is only guessed at right under the lock.
        String next =
            region.code.isWith(link.target)
                    && targets.evidence(link.call, link.target.body).isShown()
                ? targets.selfAfter(visit.self, link.call, link.target.body)
                : null;
        if (next != null && seen.add(link.target)) {
          open.add(new Visit(link.target, next, visit, link.call));
        }
      }
      if (seen.size() > MAX_SEARCH) {
        program
            .notices()
            .add(
                "The search for lock cycles stopped after "
                    + MAX_SEARCH
                    + " methods below one call under a lock.");
        return;
      }
    }
  }

  private static List<Call> calls(Region region, Visit last) {
    Deque<Call> below = new ArrayDeque<>();
    for (Visit visit = last; visit != null && visit.call != null; visit = visit.from) {
      below.push(visit.call);
    }
    List<Call> calls = new ArrayList<>(region.calls);
    calls.addAll(below);
    return calls;
  }
}
