package dev.threadlint.checks.analysis.locks;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.exits.Resource;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The monitors and explicit locks that one body takes. */
public final class Holds {
  private final Body body;
  private final Program program;
  private final List<Step> entries = new ArrayList<>();
  private @Nullable List<TracedLock> traced;

  /**
   * Code that a helper runs for its caller under a lock, as {@code withLock(() -> …)} does.
   *
   * @param hold the helper's, with the lock in the caller's terms
   * @param call the helper's call of the code
   */
  public record Lent(Hold hold, Call call, Body code) {}

  public Holds(Program program, Body body) {
    this.body = body;
    this.program = program;
    Locks locks = Locks.of(program);
    boolean acquires = locks.mayAcquireIn(body.method());
    for (Step step : body.steps()) {
      if (step instanceof Call call
          ? acquires && locks.mayAcquire(call.target())
          : step.kind() == Step.Kind.MONITOR) {
        entries.add(step);
      }
    }
  }

  private List<TracedLock> explicit() {
    if (traced == null) {
      traced = Locks.of(program).tracedIn(body);
    }
    return traced;
  }

  /**
   * Whether the body may take more than one lock. It needs no operands, which take work to find.
   */
  public boolean mayNest() {
    return entries.size() > (Monitors.ofMethod(body) == null ? 1 : 0);
  }

  /** Whether a lock may be held at a step. It needs no operands either. */
  public boolean mayHoldAt(Step step) {
    for (Step entry : entries) {
      if (entry instanceof Call && entry.index() < step.index()) {
        return true;
      }
    }
    return Monitors.anyAt(step);
  }

  /** Whether a method or its lambdas may take any lock. It reads outlines alone. */
  public static boolean anyIn(Program program, MethodInfo method) {
    return method.isSynchronized()
        || method.outline().entersMonitor()
        || Locks.of(program).mayAcquireIn(method);
  }

  /** Every acquisition. */
  public List<Hold> all() {
    List<Hold> all = new ArrayList<>();
    Value own = Monitors.ofMethod(body);
    if (own != null) {
      all.add(new Hold(own, body, null, false, true));
    }
    for (Step step : entries) {
      if (step.kind() == Step.Kind.MONITOR) {
        all.add(new Hold(step.value(), body, step, false, true));
      }
      for (TracedLock lock : explicit()) {
        if (step instanceof Call call && lock.on(call).acquires()) {
          all.add(hold(lock, call));
        }
      }
    }
    return all;
  }

  /** Those that are held at a step. */
  public List<Hold> at(Step step) {
    List<Hold> held = new ArrayList<>(0);
    for (Monitors.Held monitor : Monitors.at(step)) {
      held.add(new Hold(monitor.object(), body, monitor.entry(), false, true));
    }
    for (TracedLock lock : explicit()) {
      Call acquisition = lock.holderAt(step);
      if (acquisition != null) {
        held.add(hold(lock, acquisition));
      }
    }
    return held;
  }

  private Hold hold(TracedLock lock, Call acquisition) {
    boolean shared =
        lock.use().isShared()
            || program.roles(acquisition).label(Role.LOCK_ACQUIRE).equals("read")
            || program.roles(acquisition).label(Role.LOCK_TRY).equals("read");
    boolean waits = lock.on(acquisition) == Resource.Action.ACQUIRE;
    return new Hold(lock.use().lock(), body, acquisition, shared, waits);
  }

  /** The lambdas and new objects of a call that its method runs under a lock of its own. */
  public static List<Lent> lentTo(Program program, Call call) {
    MethodInfo method = helperOf(program, call.target());
    Body helper = method == null ? null : method.body();
    if (helper == null) {
      return List.of();
    }
    Values values = Values.of(program);
    Holds holds = new Holds(program, helper);
    List<Lent> lent = new ArrayList<>(0);
    for (Call inner : helper.calls()) {
      if (inner.dispatch() == Call.Dispatch.VIRTUAL && isOpen(program, inner.target())) {
        Value given = values.bind(inner.receiver(), call, helper);
        Body code =
            given instanceof Value.Lambda lambda
                ? lambda.body()
                : Callees.of(program).methodOf(given, inner.target());
        if (code != null && !given.equals(inner.receiver())) {
          for (Hold hold : holds.at(inner)) {
            lent.add(new Lent(hold.as(values.bind(hold.lock(), call, helper)), inner, code));
          }
        }
      }
    }
    return lent;
  }

  /** The method named, if it takes a lock and calls code that others supply; by outlines alone. */
  public static @Nullable MethodInfo helperOf(Program program, MethodRef ref) {
    MethodInfo method = program.isOwn(ref.owner()) ? program.resolve(ref) : null;
    if (method != null) {
      for (MethodRef call : method.outline().calls()) {
        boolean supplied =
            call.owner().equals(method.owner().name()) || ref.descriptor().contains(call.owner());
        if (supplied && isOpen(program, call)) {
          return anyIn(program, method) ? method : null;
        }
      }
    }
    return null;
  }

  private static boolean isOpen(Program program, MethodRef ref) {
    MethodInfo method = program.resolve(ref);
    return method != null && method.isAbstract();
  }
}
