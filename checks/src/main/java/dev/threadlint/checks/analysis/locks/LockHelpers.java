package dev.threadlint.checks.analysis.locks;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.exits.Resource.Action;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Implementations;
import dev.threadlint.checks.program.MethodTable;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The methods that acquire or release for their callers, known by what they do: one acquires if it
 * returns with the lock held, and releases if it unlocks what it has not locked.
 *
 * <pre>{@code
 * void begin() { lock.lock(); }
 * void end() { lock.unlock(); }
 * Guard hold() { lock.lock(); return lock::unlock; } // closing the result releases
 * }</pre>
 */
final class LockHelpers {
  /** How many helpers can stand between a call and the lock. */
  private static final int DEPTH = 3;

  private final Program program;
  private final Locks locks;
  private final Values values;
  private final List<MethodTable<Boolean>> acquirers = new ArrayList<>();
  private final List<MethodTable<Boolean>> releasers = new ArrayList<>();
  private final Map<Body, List<LockUse>> acquired = new HashMap<>();
  private final Map<Body, List<LockUse>> released = new HashMap<>();

  LockHelpers(Program program, Locks locks) {
    this.program = program;
    this.locks = locks;
    this.values = Values.of(program);
    for (int i = 0; i < DEPTH; i++) {
      acquirers.add(new MethodTable<>(program));
      releasers.add(new MethodTable<>(program));
    }
  }

  /** Whether a method acquires for its caller. Only code whose outline acquires is read. */
  boolean mayAcquire(MethodRef ref) {
    return is(ref, /* acquiring= */ true, DEPTH);
  }

  private boolean is(MethodRef ref, boolean acquiring, int depth) {
    if (depth == 0) {
      return false;
    }
    MethodTable<Boolean> table = (acquiring ? acquirers : releasers).get(depth - 1);
    Boolean known = table.get(ref);
    if (known == null) {
      known =
          program.isOwn(ref.owner()) && (acquiring ? acquires(ref, depth) : releases(ref, depth));
      table.put(ref, known);
    }
    return known;
  }

  /** Every implementation must agree, but for those that do nothing at all. */
  private boolean acquires(MethodRef ref, int depth) {
    char result = ref.descriptor().charAt(ref.descriptor().length() - 1);
    if ((ref.isConstructor() || result == ';') ? !givesGuard(ref) : "VZJ".indexOf(result) < 0) {
      return false;
    }
    boolean any = false;
    for (MethodInfo method : Implementations.of(program).of(ref)) {
      Body body = calls(method, /* acquiring= */ true, depth) ? method.body() : null;
      if (body != null && !isBalanced(body) && !acquiredBy(body).isEmpty()) {
        any = true;
      } else if (!method.outline().calls().isEmpty()) {
        return false;
      }
    }
    return any;
  }

  private boolean releases(MethodRef ref, int depth) {
    for (MethodInfo method : Implementations.of(program).of(ref)) {
      Body body = calls(method, /* acquiring= */ false, depth) ? method.body() : null;
      if (body != null && !isBalanced(body) && !releasedBy(body).isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether a body is the usual {@code lock(); try { … } finally { unlock(); }}, with no condition
   * in its finally. That is no helper, and its other calls need not be followed to tell.
   */
  private boolean isBalanced(Body body) {
    int held = 0;
    boolean any = false;
    for (Call call : body.calls()) {
      Action action = locks.actionOf(call.target());
      if (action.acquires()) {
        held++;
        any = true;
      } else if (action == Action.RELEASE
          && (--held < 0 || !call.site().inFinally() || body.flow().canReturnWithout(call))) {
        return false;
      }
    }
    return any && held == 0;
  }

  private boolean calls(MethodInfo method, boolean acquiring, int depth) {
    for (MethodRef call : method.outline().calls()) {
      Action action = locks.actionOf(call);
      if ((acquiring ? action.acquires() : action == Action.RELEASE)
          || (CustomLocks.isPrimitive(call) && CustomLocks.onlySynchronises(method))
          || is(call, acquiring, depth - 1)) {
        return true;
      }
    }
    return false;
  }

  private boolean givesGuard(MethodRef ref) {
    String type = ref.isConstructor() ? ref.owner() : ref.returnType();
    return !type.startsWith("[") && program.isSubtype(type, "java/lang/AutoCloseable");
  }

  boolean opensGuard(Call call) {
    return mayAcquire(call.target()) && givesGuard(call.target());
  }

  /** What the helper that a call runs does to locks, in the caller's terms. */
  List<LockUse> usesOf(Call call) {
    List<LockUse> closed = closedBy(call);
    boolean acquires = mayAcquire(call.target());
    if (!closed.isEmpty() || (!acquires && !is(call.target(), /* acquiring= */ false, DEPTH))) {
      return closed;
    }
    Set<LockUse> uses = new LinkedHashSet<>();
    for (Body helper : Callees.of(program).of(call)) {
      List<LockUse> inner = new ArrayList<>(releasedBy(helper));
      inner.addAll(acquires ? acquiredBy(helper) : List.of());
      for (LockUse use : inner) {
        if (Values.isPath(use.lock()) || isLookUp(use.lock(), helper)) {
          uses.add(bind(use, call, helper));
        }
      }
    }
    return List.copyOf(uses);
  }

  /** The {@code close()} of a guard releases what was taken to make the guard. */
  private List<LockUse> closedBy(Call call) {
    if (!call.name().equals("close")
        || !call.hasReceiver()
        || !program.isSubtype(call.target().owner(), "java/lang/AutoCloseable")) {
      return List.of();
    }
    List<LockUse> uses = new ArrayList<>(0);
    for (Value guard : call.receiver().alternatives()) {
      if (guard instanceof Value.Lambda lambda) {
        uses.addAll(releasedBy(lambda.body()));
      } else if (guard instanceof Value.Result made
          && !made.call().equals(call)
          && opensGuard(made.call())) {
        for (LockUse taken : usesOf(made.call())) {
          uses.add(new LockUse(Action.RELEASE, taken.lock(), taken.view(), taken.source()));
        }
      }
    }
    return uses;
  }

  @Nullable LockUse customUse(Body body) {
    return locks.kind == LockKind.LOCK ? CustomLocks.useBy(program, body) : null;
  }

  private List<LockUse> releasedBy(Body body) {
    // A method that calls itself does nothing more by that.
    if (released.putIfAbsent(body, List.of()) == null) {
      released.put(body, locks.releasedBy(body));
    }
    return Objects.requireNonNull(released.get(body));
  }

  private List<LockUse> acquiredBy(Body body) {
    if (acquired.putIfAbsent(body, List.of()) == null) {
      List<LockUse> uses = new ArrayList<>(0);
      LockUse custom = customUse(body);
      if (custom != null && custom.acquires()) {
        uses.add(custom);
      }
      for (TracedLock lock : locks.tracedIn(body)) {
        Action action = lock.trace().toCallers();
        if (action.acquires()) {
          uses.add(new LockUse(action, lock.use().lock(), lock.use().view(), lock.use().source()));
        }
      }
      acquired.put(body, uses);
    }
    return Objects.requireNonNull(acquired.get(body));
  }

  /** A lock that the helper looks up, as in {@code locks.get(key)}. */
  private static boolean isLookUp(Value lock, Body body) {
    return lock instanceof Value.Result result && result.call().body().equals(body);
  }

  private LockUse bind(LockUse use, Call call, Body helper) {
    LockUse.Source source =
        use.source() == LockUse.Source.CUSTOM ? use.source() : LockUse.Source.HELPER;
    if (!Values.isPath(use.lock())) {
      // The caller has no name for the lock, so the helper's object stands for it.
      return new LockUse(use.action(), values.simplify(call.receiver()), "", source);
    }
    LockUse bound = locks.use(use.action(), values.bind(use.lock(), call, helper), source);
    return use.view().isEmpty()
        ? bound
        : new LockUse(use.action(), bound.lock(), use.view(), source);
  }
}
