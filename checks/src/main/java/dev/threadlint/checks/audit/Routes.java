package dev.threadlint.checks.audit;

import dev.threadlint.checks.analysis.calls.Hops;
import dev.threadlint.checks.analysis.threads.EntryPoints;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.classfile.ClassPath;
import dev.threadlint.checks.facts.classfile.JarIndex;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.checks.model.Models;
import dev.threadlint.checks.program.Memo;
import dev.threadlint.checks.program.Program;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The best way from the project's code to each method of its jars, by Dijkstra's search. */
public final class Routes implements AutoCloseable {
  /**
   * How often a route may pass a call that a library can skip, or choose among implementations, and
   * still be the library's main path. The query paths of drivers and clients take up to two.
   */
  private static final int MOST_BRANCHES = 3;

  private final Program program;
  private final Hierarchy hierarchy;
  private final Jdbc jdbc;
  private final CallGraph graph;
  private final Memo<String, List<MethodInfo>> callbacks;
  private final Map<MethodInfo, Link> best = new HashMap<>();
  private final Queue<Link> open = new PriorityQueue<>();
  private int links;

  /** The last call of a route. */
  private final class Link implements Comparable<Link> {
    final int number = links++;
    final @Nullable Link from;
    final @Nullable MethodInfo caller;
    final MethodRef call;
    final int length;

    /** The method that the call runs, or else the call of JDBC that stands behind it. */
    @Nullable MethodInfo callee;

    Route.Grade grade;
    boolean query;
    int branches;

    /** Whether it enters JDBC by another call than a query. Those by a query come first. */
    boolean aside;

    Link(@Nullable Link from, @Nullable MethodInfo caller, MethodRef call, Route.Grade grade) {
      this.from = from;
      this.caller = caller;
      this.call = call;
      this.grade = from == null ? grade : from.grade.orWorse(grade);
      this.length = from == null ? 1 : from.length + 1;
      this.branches = from == null ? 0 : from.branches;
      this.aside =
          (from != null && from.aside) || (Jdbc.isApi(call.owner()) && !Jdbc.isQuery(call));
      this.query = !aside && ((from != null && from.query) || Jdbc.isQuery(call));
    }

    @Override
    public int compareTo(Link other) {
      int order = grade.compareTo(other.grade);
      order = order != 0 ? order : Boolean.compare(aside, other.aside);
      order = order != 0 ? order : branches - other.branches;
      order = order != 0 ? order : length - other.length;
      return order != 0 ? order : number - other.number;
    }
  }

  /**
   * Searches from all of the project's methods.
   *
   * @param indexes those of the jars
   */
  public Routes(
      List<Path> ownClasses, List<Path> jars, List<JarIndex> indexes, int release, Models models) {
    program = new Program(new ClassPath(ownClasses, jars, release), List.of(), models);
    callbacks = new Memo<>(type -> JdkCallbacks.of(program, type));
    try {
      hierarchy = new Hierarchy(program, indexes);
      jdbc = new Jdbc(program, hierarchy);
      graph = new CallGraph(program, hierarchy, jdbc);
      for (String name : program.moduleClasses()) {
        for (MethodInfo method : Objects.requireNonNull(program.type(name)).methods()) {
          for (MethodRef call : method.outline().calls()) {
            followInMethod(new Link(null, method, call, Route.Grade.SHOWN), method, task -> false);
          }
        }
      }
      for (MethodRef call : jdbc.usualCalls()) {
        follow(new Link(null, null, call, Route.Grade.FROM_JDBC));
      }
      search();
    } catch (RuntimeException e) {
      program.close();
      throw e;
    }
  }

  private void search() {
    for (Link link = open.poll(); link != null; link = open.poll()) {
      MethodInfo callee = link.callee;
      if (callee == null) {
        if (!isDowngraded(link)) {
          for (MethodRef behind : graph.targetsOf(link.call).behind) {
            boolean pooled = Jdbc.isPooled(link.call, behind);
            follow(
                new Link(link, null, behind, pooled ? Route.Grade.CONNECTING : Route.Grade.SHOWN));
          }
        }
      } else if (!best.containsKey(callee) && !isDowngraded(link)) {
        best.put(callee, link);
        enter(link, callee);
      }
    }
  }

  /** Puts a call of the project back in the queue if only start-up code makes it. */
  private boolean isDowngraded(Link link) {
    if (link.from != null || link.caller == null || link.grade != Route.Grade.SHOWN) {
      return false;
    }
    List<Call> calls = callsOf(link.caller, link.call);
    for (Call call : calls) {
      if (EntryPoints.of(program).runsConcurrently(call).isShown()) {
        return false;
      }
    }
    if (calls.isEmpty()) {
      return false;
    }
    link.grade = Route.Grade.START_UP;
    return open.add(link);
  }

  private void enter(Link from, MethodInfo method) {
    OwnThreadCalls calls = new OwnThreadCalls(program, method, from.grade == Route.Grade.SHOWN);
    for (OwnThreadCalls.Made made : calls.all()) {
      Route.Grade grade = made.afterFailure() ? Route.Grade.AFTER_FAILURE : Route.Grade.SHOWN;
      Link call = new Link(from, method, made.target(), grade);
      call.branches += made.conditional() ? 1 : 0;
      followInMethod(call, method, calls::submits);
    }
  }

  private void followInMethod(Link link, MethodInfo caller, Predicate<MethodInfo> isTask) {
    MethodInfo overridden = graph.overriddenBy(caller, link.call);
    if (overridden != null) {
      offer(link, overridden, 0);
      return;
    }
    follow(link);
    if (CallGraph.isNew(caller, link.call)) {
      for (MethodInfo callback : callbacks.get(link.call.owner())) {
        if (!isTask.test(callback)) {
          offer(link, callback, 0);
        }
      }
    }
  }

  private void follow(Link link) {
    CallGraph.Targets targets = graph.targetsOf(link.call);
    boolean chooses = graph.chooses(targets);
    for (MethodInfo callee : targets.sure) {
      offer(link, callee, chooses || jdbc.isOfProcedure(link.call, callee) ? 1 : 0);
    }
    // A second guess would lead nearly anywhere.
    if (link.grade == Route.Grade.SHOWN) {
      for (MethodInfo callee : targets.possible()) {
        offer(link, callee, MOST_BRANCHES + 1);
      }
    }
    if (!targets.behind.isEmpty()) {
      enqueue(link);
    }
  }

  private void offer(Link call, MethodInfo callee, int choices) {
    if (!best.containsKey(callee) && !program.inModule(callee.owner().name())) {
      Link link = new Link(call.from, call.caller, call.call, call.grade);
      link.callee = callee;
      link.branches = call.branches + choices;
      enqueue(link);
    }
  }

  private void enqueue(Link link) {
    if (link.branches > MOST_BRANCHES) {
      link.grade = link.grade.orWorse(Route.Grade.POSSIBLE);
    }
    open.add(link);
  }

  /** The way to a pin of the jar at a place on the class path, or null if none is seen. */
  public @Nullable Route to(Pin pin, int jar) {
    boolean hidden = hierarchy.homeOf(pin.type()) != jar;
    ClassInfo type = pin.inTask() || hidden ? null : program.type(pin.type());
    Link last = type == null ? null : best.get(type.method(pin.method(), pin.descriptor()));
    if (last == null) {
      return null;
    }

    Deque<Hop> chain = new ArrayDeque<>(List.of(pin.chain().get(0)));

    for (Link link = last; link != null; link = link.from) {
      if (link.callee == null || Jdbc.isApi(link.call.owner())) {
        push(new Hop(link.call.display(), null, 0), chain);
      }
      List<Call> calls = link.caller == null ? List.of() : callsOf(link.caller, link.call);
      if (!calls.isEmpty()) {
        push(Hops.at(calls.get(0)), chain);

      } else if (link.caller != null) {
        push(new Hop(link.caller.ref().display(), null, 0), chain);
      }
    }
    boolean inUse = pin.subclasses().isEmpty() || pin.subclasses().stream().anyMatch(graph::isMade);
    return new Route(
        inUse ? last.grade : last.grade.orWorse(Route.Grade.POSSIBLE),
        last.query,
        last.branches,
        List.copyOf(chain));
  }

  /** Overloads are one hop. */
  private static void push(Hop hop, Deque<Hop> chain) {
    if (!hop.method().equals(chain.element().method())) {
      chain.push(hop);
    }
  }

  private static List<Call> callsOf(MethodInfo caller, MethodRef target) {
    List<Call> found = new ArrayList<>(1);
    for (Body body : Objects.requireNonNull(caller.body()).withLambdas()) {
      for (Call call : body.calls()) {
        if (call.target().owner().equals(target.owner())
            && call.name().equals(target.name())
            && (target.isConstructor() || call.target().equals(target))) {
          found.add(call);
        }
      }
    }
    return found;
  }

  @Override
  public void close() {
    program.close();
  }
}
