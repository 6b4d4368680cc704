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

/** Which explicit locks, or which permits, a call acquires or releases, itself or by helpers. */
public final class Locks {
  private final Program program;
  final LockKind kind;
  private final Values values;
  private final LockHelpers helpers;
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
    this.helpers = new LockHelpers(program, this);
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

  /** Whether a call of this method can acquire. Outlines rule out nearly all. */
  public boolean mayAcquire(MethodRef ref) {
    return actionOf(ref).acquires() || helpers.mayAcquire(ref);
  }

  /** Whether a method or its lambdas can acquire. Outlines rule out nearly all. */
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

  private List<TracedLock> traceAfresh(Body body) {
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

  /** What a model says that a method does to its receiver. */
  Action actionOf(MethodRef ref) {
    return kind.actionOf(program.library().roles(ref));
  }

  /** What a call does to locks. */
  public List<LockUse> usesOf(Call call) {
    Action action = actionOf(call.target());
    return action != Action.NONE && kind.actionOf(program.roles(call)) == action
        ? List.of(use(action, call.receiver(), LockUse.Source.MODEL))
        : helpers.usesOf(call);
  }

  /** Whether a call takes a lock and gives a guard for try-with-resources to close. */
  public boolean opensGuard(Call call) {
    return helpers.opensGuard(call);
  }

  /** The releases that a body makes for its caller, or that a task makes for its submitter. */
  public List<LockUse> releasedBy(Body body) {
    LockUse custom = helpers.customUse(body);
    if (custom != null) {
      return custom.acquires() ? List.of() : List.of(custom);
    }
    Map<String, LockUse> released = new LinkedHashMap<>();
    Map<String, Boolean> borrowed = new HashMap<>();
    for (Call call : body.calls()) {
      for (LockUse use : usesOf(call)) {
        String key = key(use);
        if (use.acquires()) {
          // Unlock, work, lock again leaves things as they were, unless a last unlock follows.
          borrowed.putIfAbsent(key, false);
          if (use.action() == Action.ACQUIRE) {
            released.remove(key);
          }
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
