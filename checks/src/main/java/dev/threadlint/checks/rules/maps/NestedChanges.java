package dev.threadlint.checks.rules.maps;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.calls.Hops;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.reach.Reach;
import dev.threadlint.checks.analysis.spring.Beans;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Searches the function of one {@code compute}, breadth first, for a change of the same map. Only
 * code that can name the map is entered, so the search is mostly short.
 *
 * <pre>{@code
 * cache.computeIfAbsent(key, this::load); // load is given this, and so this.cache
 * }</pre>
 */
final class NestedChanges {
  private static final Set<String> VIEWS = Set.of("keySet", "values", "entrySet", "iterator");
  private static final String STAGE = "java/util/concurrent/CompletionStage";
  private static final Evidence DONE_ALREADY =
      Evidence.suspected(
          "the change is made inside the function only if the future is done by then");

  private final Program program;
  private final Values values;
  private final Callees callees;
  private final Call compute;
  private final Deque<Visit> open = new ArrayDeque<>();
  private final Set<List<Object>> seen = new HashSet<>();

  /** A call that changes the map, and the calls from the function down to it. */
  record Change(Call call, List<Hop> chain, Evidence evidence) {}

  /**
   * Code that the function runs.
   *
   * @param map the map, as that code names it
   * @param by the call of {@code from} that runs it
   */
  private record Visit(Body body, Value map, Evidence evidence, @Nullable Visit from, Call by) {}

  NestedChanges(Program program, Call compute) {
    this.program = program;
    this.values = Values.of(program);
    this.callees = Callees.of(program);
    this.compute = compute;
  }

  /** The nearest shown change, or else a suspected one; null if there is neither. */
  @Nullable Change first() {
    Value map = values.simplify(compute.receiver());
    for (Body function : Callbacks.of(program).runNow(compute)) {
      enter(function, inCallback(map, function), Evidence.SHOWN, null, compute);
    }
    enterLentFunctions(map);
    Change suspected = null;
    while (!open.isEmpty()) {
      Visit visit = open.remove();
      for (Call call : visit.body.calls()) {
        if (!changes(call, visit.map)) {
          follow(call, visit);
        } else if (visit.evidence.isShown()) {
          return changeAt(call, visit);
        } else if (suspected == null) {
          suspected = changeAt(call, visit);
        }
      }
    }
    return suspected;
  }

  /** Where the function is a parameter, as in {@code cached(key, loader)}, the callers give it. */
  private void enterLentFunctions(Value map) {
    if (!(compute.value() instanceof Value.Parameter given) || given.body().isLambda()) {
      return;
    }
    for (Call caller : callees.callersOf(given.body().method())) {
      Value named = values.bind(map, caller, given.body());
      for (Body function :
          Callbacks.of(program).codeOf(caller.argument(given.index()), given.type())) {
        enter(function, inCallback(named, function), Evidence.SHOWN, null, compute);
      }
    }
  }

  private boolean changes(Call call, Value map) {
    if (!call.hasReceiver() || !program.is(call, Role.CHANGES_COLLECTION)) {
      return false;
    }
    Value changed = call.receiver();
    while (changed instanceof Value.Result view
        && view.call().hasReceiver()
        && VIEWS.contains(view.call().name())
        && program.isJdk(view.call().target().owner())) {
      changed = view.call().receiver();
    }
    changed = values.simplify(changed);
    return isOnlyOne(map)
        ? changed instanceof Value.Field field
            && Objects.equals(program.field(field), program.field((Value.Field) map))
        : values.same(changed, map);
  }

  /** Whether a map is a static field, or a field of a bean, of which there is one. */
  private boolean isOnlyOne(Value map) {
    return map instanceof Value.Field field
        && (field.base() == null || Beans.of(program).isBeanCode(field.owner()));
  }

  private void follow(Call call, Visit visit) {
    for (Body callback : Callbacks.of(program).runNow(call)) {
      enter(callback, inCallback(visit.map, callback), visit.evidence, visit, call);
    }
    String owner = call.target().owner();
    if (program.isSubtype(owner, STAGE) && !program.is(call, Role.ASYNC_STAGE)) {
      for (Value argument : call.arguments()) {
        if (argument instanceof Value.Lambda later) {
          enter(later.body(), visit.map, visit.evidence.and(DONE_ALREADY), visit, call);
        }
      }
    }
    if (!program.isOwn(owner) || Advice.of(program).leavesThread(call)) {
      return;
    }
    List<Body> targets = callees.deciding(call);
    Evidence evidence = targets.size() == 1 ? visit.evidence : visit.evidence.and(Reach.SOME);
    for (Body callee : targets) {
      Value map = isOnlyOne(visit.map) ? visit.map : inCallee(visit.map, call, callee);
      // A longer path is that of another object, as in a walk along parent.parent.
      if (map != null && Values.isPath(map)) {
        boolean own = callees.templateSteps(call).contains(callee);
        enter(callee, map, own ? visit.evidence : evidence, visit, call);
      }
    }
  }

  private void enter(Body body, Value map, Evidence evidence, @Nullable Visit from, Call by) {
    if (seen.add(List.of(body, map, evidence.isShown()))) {
      open.add(new Visit(body, map, evidence, from, by));
    }
  }

  /** In an anonymous class, {@code this} has become the enclosing instance. */
  private static Value inCallback(Value map, Body callback) {
    return !callback.isLambda() && Values.root(map) instanceof Value.This self
        ? rebased(map, self, new Value.This(self.type(), true))
        : map;
  }

  /** The map as a callee names it; null if it is given neither the map nor what holds it. */
  private @Nullable Value inCallee(Value map, Call call, Body callee) {
    if (callee.isLambda()) {
      return callee.method().equals(call.body().method()) ? map : null;
    }
    Value held = inHolder(map, call, callee);
    List<Value> roots = held == null ? rootsOf(callee) : List.of();
    for (Value part = map; part != null; part = part instanceof Value.Field f ? f.base() : null) {
      for (Value root : roots) {
        if (values.same(values.bind(root, call, callee), part)) {
          return rebased(map, part, root);
        }
      }
    }
    return held;
  }

  /** As {@code resolve} names it in {@code new Resolver(this).resolve()}: by the field. */
  private @Nullable Value inHolder(Value map, Call call, Body callee) {
    Call creation = call.hasReceiver() ? Values.callOf(call.receiver()) : null;
    if (creation == null || !creation.isNew()) {
      return null;
    }
    for (Body constructor : callees.of(creation)) {
      Value given = inCallee(map, creation, constructor);
      for (Step write : given == null ? List.<Step>of() : constructor.steps(Step.Kind.WRITE)) {
        Value held = rebased(Objects.requireNonNull(given), write.value(), write.operands().get(0));
        if (!held.equals(given) && callee.method().owner().equals(constructor.method().owner())) {
          return held;
        }
      }
    }
    return null;
  }

  /** The values that a method gets from its caller. */
  private List<Value> rootsOf(Body callee) {
    MethodInfo method = callee.method();
    List<Value> roots = new ArrayList<>();
    String type = method.owner().name();
    List<String> types = method.ref().parameterTypes();
    for (int i = 0; i < types.size(); i++) {
      roots.add(new Value.Parameter(callee, i, types.get(i)));
    }
    if (!method.isStatic()) {
      roots.add(new Value.This(type, false));
      for (int end = type.lastIndexOf('$'); end > 0; end = type.lastIndexOf('$', end - 1)) {
        roots.add(new Value.This(type.substring(0, end), true));
      }
    }
    return roots;
  }

  /** A chain of fields, with one of its parts replaced. */
  private static Value rebased(Value path, Value part, Value replacement) {
    if (path.equals(part)) {
      return replacement;
    }
    return path instanceof Value.Field field && field.base() != null
        ? new Value.Field(
            rebased(field.base(), part, replacement), field.owner(), field.name(), field.type())
        : path;
  }

  private static Change changeAt(Call call, Visit visit) {
    Deque<Hop> chain = new ArrayDeque<>();
    chain.push(new Hop(call.target().display(), null, 0));
    Call step = call;
    for (Visit link = visit; link != null; step = link.by, link = link.from) {
      Hop hop = Hops.at(step);
      if (!step.body().isMethodReference() && !hop.method().equals(chain.element().method())) {
        chain.push(hop);
      }
    }
    return new Change(call, List.copyOf(chain), visit.evidence);
  }
}
