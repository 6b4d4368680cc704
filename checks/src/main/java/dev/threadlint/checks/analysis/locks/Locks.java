package dev.threadlint.checks.analysis.locks;

import dev.threadlint.checks.analysis.exits.Resource.Action;
import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Memo;
import dev.threadlint.checks.program.Program;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which explicit locks, or which permits, a call acquires or releases, itself or by helpers. */
public final class Locks {
  private final Program program;
  final LockKind kind;
  private final Values values;
  private final Helpers helpers;
  private final Memo<MethodInfo, Boolean> acquirers;
  private final Memo<Body, List<TracedLock>> traced;

  private record Both(Locks locks, Locks permits) {
    static Both of(Program program) {
      return program.analysis(
          Both.class,
          key -> new Both(new Locks(key, LockKind.LOCK), new Locks(key, LockKind.PERMIT)));
    }
  }

  private Locks(Program program, LockKind kind) {
    this.program = program;
    this.kind = kind;
    this.values = Values.of(program);
    this.helpers = new Helpers(program, this);
    this.acquirers = new Memo<>(this::callsAcquirer);
    this.traced = new Memo<>(this::traceAfresh);
  }

  /** Follows explicit locks. */
  public static Locks of(Program program) {
    return Both.of(program).locks;
  }

  /** Follows the permits of semaphores. */
  public static Locks permits(Program program) {
    return Both.of(program).permits;
  }

  /** Whether a call of this method can acquire. It reads outlines alone. */
  public boolean mayAcquire(MethodRef ref) {
    return actionOf(ref).acquires() || helpers.mayAcquire(ref);
  }

  /** Whether a method or its lambdas can acquire. It reads outlines alone. */
  public boolean mayAcquireIn(MethodInfo method) {

    return acquirers.get(method);
  }

  private boolean callsAcquirer(MethodInfo method) {
    for (MethodRef call : method.outline().calls()) {
      if (mayAcquire(call)) {
        return true;
      }
    }
    return false;
  }

  /** What becomes of each lock that a body acquires, by the first acquisition of each. */
  public List<TracedLock> tracedIn(Body body) {
    if (!mayAcquireIn(body.method())) {
      return List.of();
    }
    return traced.get(body);
  }

  List<TracedLock> traceAfresh(Body body) {
    Map<String, TracedLock> locks = new LinkedHashMap<>();
    for (Call call : body.calls()) {
      if (mayAcquire(call.target())) {
        for (LockUse use : usesOf(call)) {
          if (use.acquires()) {
            locks.computeIfAbsent(key(use), key -> new TracedLock(program, this, body, use));
          }
        }
      }
    }
    return List.copyOf(locks.values());
  }

  /** Text that is equal for uses of one lock within a method. */
  String key(LockUse use) {
    return values.key(use.lock()) + ":" + use.view();
  }

  /** What a method does to its receiver. */
  Action actionOf(MethodRef ref) {
    Action action = kind.actionOf(program.library().roles(ref));
    return action == Action.NONE && kind == LockKind.LOCK
        ? OwnLocks.actionOf(program, ref)
        : action;
  }

  /** What a call does to locks. */
  public List<LockUse> usesOf(Call call) {
    Action action = actionOf(call.target());
    if (action != Action.NONE && kind.actionOf(program.roles(call)) == action) {
      return List.of(use(action, call.receiver(), LockUse.Source.MODEL));
    }
    // A class that calls its own lock(), or a static one, may only be wrapping another lock.
    boolean onOther = call.hasReceiver() && !(call.receiver() instanceof Value.This);
    List<LockUse> inner = action != Action.NONE && onOther ? List.of() : helpers.usesOf(call);
    return action != Action.NONE
            && inner.isEmpty()
            && (onOther || !helpers.mayAcquire(call.target()))
        ? List.of(use(action, call.receiver(), LockUse.Source.NAMES))
        : inner;
  }

  /** The releases that a body makes for its caller, or that a task makes for its submitter. */
  List<LockUse> releasedBy(Body body) {
    Map<String, LockUse> released = new LinkedHashMap<>();
    Map<String, Boolean> borrowed = new HashMap<>();
    for (Call call : body.calls()) {
      for (LockUse use : usesOf(call)) {
        String key = key(use);
        if (use.acquires()) {
          // Unlock, work, lock again leaves things as they were, unless a last unlock follows.
          borrowed.putIfAbsent(key, false);
          released.remove(key);
        } else if (use.action() == Action.RELEASE) {
          Boolean fromCaller = borrowed.putIfAbsent(key, true);
          if (fromCaller == null
              || (fromCaller && (call.site().inFinally() || NormalPaths.leadsToReturn(call)))) {
            released.putIfAbsent(key, use);
          }
        }
      }
    }
    return List.copyOf(released.values());
  }

  /** The lock that a call such as {@code session.lock()} takes inside its receiver, or null. */
  @Nullable Value wrappedBy(Call call) {
    boolean hasLock =
        OwnLocks.actionOf(program, call.target()).acquires()
            && !OwnLocks.isNamedAsLock(call.target().owner())
            && Values.isPath(call.receiver());
    List<LockUse> uses = hasLock ? helpers.usesOf(call) : List.of();
    return uses.size() == 1 ? uses.get(0).lock() : null;
  }

  /** A use of a lock, which may be a view, or a field or method that gives a view. */
  LockUse use(Action action, Value receiver, LockUse.Source source) {
    Value lock = values.simplify(receiver);
    List<Value> sources = lock instanceof Value.Parameter ? List.of() : values.sources(lock);
    Call view = Values.callOf(sources.size() == 1 ? sources.get(0) : lock);
    if (view != null && program.is(view, Role.LOCK_VIEW)) {
      Value whole = values.simplify(view.receiver());
      String label = program.roles(view).label(Role.LOCK_VIEW);
      if (sources.isEmpty()) {
        return new LockUse(action, whole, label, source);
      }
      Value on =
          lock instanceof Value.Field field
              ? field.base()
              : ((Value.Result) lock).call().receiver();
      if (whole instanceof Value.Field field
          && (field.base() == null || field.base() instanceof Value.This)) {
        Value base = field.base() == null ? null : on;
        return new LockUse(
            action,
            new Value.Field(base, field.owner(), field.name(), field.type()),
            label,
            source);
      }
    }
    return new LockUse(action, lock, "", source);
  }
}
