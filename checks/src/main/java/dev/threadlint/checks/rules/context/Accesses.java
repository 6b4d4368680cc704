package dev.threadlint.checks.rules.context;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.calls.Throwing;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.rules.context.Access.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a call does to thread-bound state, itself or through a holder, a facade or a wrapper.
 *
 * <pre>{@code
 * static void set(String id) { CURRENT.set(id); } // Tenants.set(id) sets CURRENT
 * static void runAs(String id, Runnable job) {
 *   CURRENT.set(id); job.run();                   // it goes on to work, so it answers for itself
 * }
 * }</pre>
 *
 * <p>Each instance sees one method deeper than the next, so recursion ends, and no answer depends
 * on the order of the questions.
 */
final class Accesses {
  private static final String CLOSEABLE = "java/lang/AutoCloseable";

  private final Program program;
  private final Values values;
  private final HolderMethods holderMethods;
  private final ModelledAccesses modelled;
  private final int depth;
  private final @Nullable Accesses inCallees;
  private final Map<Call, List<Access>> ofCalls = new HashMap<>();
  private final Map<Body, List<Access>> ofBodies = new HashMap<>();

  private Accesses(Program program, HolderMethods holderMethods, int depth) {
    this.program = program;
    this.values = Values.of(program);
    this.holderMethods = holderMethods;
    this.modelled = new ModelledAccesses(program, holderMethods);
    this.depth = depth;
    this.inCallees = depth == 0 ? null : new Accesses(program, holderMethods, depth - 1);
  }

  static Accesses of(Program program) {
    return program.analysis(
        Accesses.class, key -> new Accesses(key, new HolderMethods(key), HolderMethods.DEPTH));
  }

  HolderMethods holderMethods() {
    return holderMethods;
  }

  /** The values that a call leaves set, one for each slot. */
  List<Access> sets(Call call) {
    List<Access> sets = List.of();
    if (may(call, HolderMethods.SETS)) {
      sets = new ArrayList<>(of(call));
      sets.removeIf(access -> access.kind() != Kind.SET);
    }
    return sets;
  }

  /** Whether a call stores a value in a slot, for however long. */
  boolean writes(Call call, Slot slot) {
    return may(call, HolderMethods.SETS)
        && (has(call, slot, Kind.SET)
            || has(call, slot, Kind.SET_INSIDE)
            || has(call, slot, Kind.RESTORE));
  }

  /** Whether a call removes a slot's value, sets it to null, or puts the earlier one back. */
  boolean undoes(Call call, Slot slot) {
    return !has(call, slot, Kind.SET)
        && of(call).stream().anyMatch(access -> access.undoes() && slot.overlaps(access.slot()));
  }

  /** The calls of a body that {@link #undoes undo} a slot. */
  List<Call> undoing(Body body, Slot slot) {
    return body.calls().stream().filter(call -> undoes(call, slot)).toList();
  }

  boolean has(Call call, Slot slot, Kind kind) {
    for (Access access : of(call)) {
      if (access.kind() == kind && slot.overlaps(access.slot())) {
        return true;
      }
    }
    return false;
  }

  /** Whether a value is what a read of the slot gave. */
  boolean isRead(Value value, Slot slot) {
    return value instanceof Value.Result read && has(read.call(), slot, Kind.READ);
  }

  /** Whether a set depends on what was there, as in {@code if (BUFFER.get() == null) set(…)}. */
  boolean dependsOnEarlierValue(Access set) {
    Predicate<Value> read =
        value ->
            value instanceof Value.Result result
                && result.call().body().equals(set.call().body())
                && isRead(value, set.slot());
    return Values.derives(set.stored(), read)
        || set.call()
            .body()
            .flow()
            .isGuarded(set.call(), (truth, holds) -> Values.derives(truth.value(), read));
  }

  /** Whether a call may do one of the things that the bits of {@link HolderMethods} name. */
  boolean may(Call call, int bits) {
    return (holderMethods.within(call.target(), depth) & bits) != 0
        || (holderMethods.onMap(call.target()) & bits) != 0
        || (bits != HolderMethods.READS
            && runsOwnLambdas(call)
            && holderMethods.mayChange(call.body().method()))
        // The close of a scope may be a lambda, which no outline leads to.
        || ((bits & HolderMethods.REMOVES) != 0
            && call.name().equals("close")
            && holderMethods.mayChange(call.body().method()));
  }

  private boolean runsOwnLambdas(Call call) {
    return !call.body().lambdas().isEmpty() && program.is(call, Role.RUNS_NOW);
  }

  /** All that a call does. */
  List<Access> of(Call call) {
    if (!may(call, -1)) {
      return List.of();
    }
    List<Access> accesses = ofCalls.get(call);
    if (accesses == null) {
      accesses = new ArrayList<>(0);
      for (Access access : find(call)) {
        Kind kind = access.kind();
        if (kind == Kind.SET) {
          kind = kindOfStore(access);
        } else if (kind == Kind.SET_INSIDE && storesEarlierValue(access)) {
          kind = Kind.RESTORE;
        }
        add(access.as(kind), accesses);
      }
      ofCalls.put(call, accesses);
    }
    return accesses;
  }

  private static void add(Access access, List<Access> accesses) {
    for (Access known : accesses) {
      if (known.kind() == access.kind() && known.slot().equals(access.slot())) {
        return;
      }
    }
    accesses.add(access);
  }

  private List<Access> find(Call call) {
    List<Access> found = modelled.of(call);
    if (!found.isEmpty() || inCallees == null || program.is(call, Role.MANAGED_CONTEXT)) {
      return found;
    }
    boolean lambdas = runsOwnLambdas(call);
    List<Body> callees =
        lambdas
            ? Callbacks.of(program).runNow(call)
            : Advice.of(program).leavesThread(call) ? List.of() : Callees.of(program).of(call);
    for (Body callee : callees) {
      for (Access inner :
          lambdas && !callee.isLambda() ? List.<Access>of() : inCallees.seenByCallers(callee)) {
        if (lambdas || !isSkipped(inner.call(), call)) {
          found.add(
              new Access(
                  inner.kind(),
                  lambdas ? inner.slot() : modelled.asCallerNames(inner.slot(), call, callee),
                  call,
                  lambdas ? inner.stored() : values.bind(inner.stored(), call, callee),
                  inner,
                  inner
                      .evidence()
                      .and(lambdas ? Evidence.SHOWN : agreement(call, callees, inner))));
        }
      }
    }
    return found;
  }

  private Evidence agreement(Call call, List<Body> callees, Access access) {
    for (Body callee : callees) {
      if (Objects.requireNonNull(inCallees).seenByCallers(callee).stream()
          .noneMatch(other -> other.kind() == access.kind())) {
        return Evidence.suspected(
            "only some implementations of " + call.target().display() + " do that");
      }
    }
    return Evidence.SHOWN;
  }

  /** Whether a constant argument keeps the callee from a call, as in {@code setBatch(false)}. */
  private boolean isSkipped(Call inner, Call call) {
    Body callee = inner.body();
    return call.arguments().stream().anyMatch(Value.Constant.class::isInstance)
        && callee
            .flow()
            .isGuarded(
                inner,
                (truth, holds) ->
                    truth.value() instanceof Value.Parameter
                        && values.bind(truth.value(), call, callee) instanceof Value.Constant given
                        && given.truthy() != holds);
  }

  /** Tells a new value from the end of one. */
  private Kind kindOfStore(Access set) {
    Call call = set.call();
    if (set.stored().equals(Value.Constant.NULL) && set.slot().key() == null) {
      return modelled.nullRemoves(set) ? Kind.REMOVE : Kind.NULLIFY;
    }
    return call.site().inFinally()
            || isFalse(set.stored())
            || endsScope(call.body())
            || storesEarlierValue(set)
        ? Kind.RESTORE
        : Kind.SET;
  }

  /** As {@code set(earlier)} or {@code set(get().parent)}. A read outside a lambda is no such. */
  private boolean storesEarlierValue(Access set) {
    for (Value stored : set.stored().alternatives()) {
      if (Values.root(stored) instanceof Value.Result read
          && read.call().body().equals(set.call().body())
          && read.call().index() < set.call().index()
          && isRead(read, set.slot())) {
        return true;
      }
    }
    return false;
  }

  private static boolean isFalse(Value value) {
    return value instanceof Value.Field boxed
        ? boxed.owner().equals("java/lang/Boolean") && boxed.name().equals("FALSE")
        : value instanceof Value.Constant constant
            && constant.value() != null
            && !constant.truthy();
  }

  /** Whether a body is an {@code AutoCloseable}'s {@code close}, or a closing callback. */
  private boolean endsScope(Body body) {
    Body parent = body.parent();
    MethodInfo method = body.method();
    if (parent != null) {
      return parent.lambdas().stream()
          .anyMatch(lambda -> lambda.body().equals(body) && isCloseable(lambda.type()));
    }
    return (method.name().equals("close") && isCloseable(method.owner().name()))
        || (!program.library().labels(method, Role.CLOSES_SCOPE).isEmpty()
            && program.library().labels(method, Role.OPENS_SCOPE).isEmpty());
  }

  boolean isCloseable(String type) {
    return program.isSubtype(type, CLOSEABLE);
  }

  /** What a body does to its caller's state. What it sets and then undoes is its own affair. */
  List<Access> seenByCallers(Body body) {
    List<Access> seen = ofBodies.get(body);
    if (seen == null) {
      seen = new ArrayList<>(0);
      for (Call call : body.calls()) {
        for (Access access : of(call)) {
          if (!access.slot().isVisibleToCallers()) {
            continue;
          }
          if (access.kind() == Kind.SET) {
            seen.add(isLeftToCaller(access) ? access : access.as(Kind.SET_INSIDE));
          } else if (!followsSet(access)) {
            seen.add(access);
          }
        }
      }
      ofBodies.put(body, seen);
    }
    return seen;
  }

  private boolean followsSet(Access access) {
    Call call = access.call();
    for (Call earlier : call.body().calls()) {
      if (earlier.index() < call.index()
          && has(earlier, access.slot(), Kind.SET)
          && call.body().flow().after(earlier).contains(call)) {
        return true;
      }
    }
    return false;
  }

  /** Whether setting is the body's job: it does no work afterwards, or makes a closeable scope. */
  boolean isLeftToCaller(Access set) {
    Call call = set.call();
    Body body = call.body();
    List<Call> undoing = undoing(body, set.slot());
    List<Step> after = body.flow().after(call);
    if (!body.flow().canReturnAfter(call, undoing::contains)
        || undoing.stream().anyMatch(undo -> undo.site().inFinally() && after.contains(undo))
        || program.is(call, Role.REQUEST_CONTEXT)
        || (dependsOnEarlierValue(set) && !set.storesGivenData())) {
      return false;
    }
    MethodInfo method = body.method();
    return (!body.isLambda()
            && isCloseable(
                method.ref().isConstructor() ? method.owner().name() : method.ref().returnType()))
        || after.stream()
            .noneMatch(
                step ->
                    step instanceof Call next
                        && !isPartOfSetting(next)
                        && Throwing.of(program).canThrow(next));
  }

  /** Whether a call sets or gets thread-bound state, or works out the next value to set. */
  boolean isPartOfSetting(Call call) {
    if (holderMethods.modelled(call.target()) != 0
        || !sets(call).isEmpty()
        || onlyFillsThreadMap(call)
        || (call.arguments().isEmpty()
            && !call.target().returnType().equals("V")
            && may(call, HolderMethods.READS))) {
      return true;
    }
    for (Call later : call.body().calls()) {
      if (later.index() > call.index()
          && !sets(later).isEmpty()
          && Values.derives(later.result(), call.result()::equals)) {
        return true;
      }
    }
    return false;
  }

  /** Whether all the code of a call does no more than {@code VALUES.get().put(key, value)}. */
  private boolean onlyFillsThreadMap(Call call) {
    List<Body> callees = may(call, HolderMethods.READS) ? Callees.of(program).of(call) : List.of();
    for (Body callee : callees) {
      if (callee.calls().stream()
          .noneMatch(inner -> holderMethods.onMap(inner.target()) == HolderMethods.SETS)) {
        return false;
      }
      for (Call inner : callee.calls()) {
        if (holderMethods.modelled(inner.target()) == 0
            && holderMethods.onMap(inner.target()) == 0
            && Throwing.of(program).canThrow(inner)) {
          return false;
        }
      }
    }
    return !callees.isEmpty();
  }
}
