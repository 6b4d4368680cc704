package dev.threadlint.checks.rules.state;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.locks.Guards;
import dev.threadlint.checks.analysis.locks.Hold;
import dev.threadlint.checks.analysis.locks.Holds;
import dev.threadlint.checks.analysis.locks.Locks;
import dev.threadlint.checks.analysis.locks.Monitors;
import dev.threadlint.checks.analysis.locks.TracedLock;
import dev.threadlint.checks.analysis.objects.Construction;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether the thread holds one particular lock at a step or read of a body: by taking it, by
 * its method's {@code @GuardedBy}, or from the code that runs it.
 */
final class HeldLocks {
  private final Program program;
  private final Body body;
  private final Declarations declarations;
  private final Holds holds;
  private @Nullable Flow withReads;

  HeldLocks(Program program, Body body) {
    this.program = program;
    this.body = body;
    this.declarations = Declarations.of(program);
    this.holds = new Holds(program, body);
  }

  /** Whether some lock keeps other threads out at a step, whichever way the module gets there. */
  static boolean anyExclusiveAt(Program program, Step step) {
    return !Guards.exclusiveAt(program, step).isEmpty()
        || (!step.body().isLambda()
            && !Declarations.of(program).trustedBy(step.body().method()).isEmpty());
  }

  /** Whether the body itself has taken any lock at a step or read. */
  boolean anyOwnAt(Step step) {
    return Monitors.anyAt(step)
        || (holds.all().stream().anyMatch(hold -> !hold.isMonitor())
            && standIns(step).stream().allMatch(next -> !holds.at(next).isEmpty()));
  }

  /**
   * Whether a lock is held at a step or read, or is not needed as the object is still being made.
   *
   * @param object whose state is used; null for static state
   * @param exclusive whether a read lock is too little
   */
  boolean holds(Step step, Value lock, @Nullable Value object, boolean exclusive) {
    return holds(step, new Need(lock, object, exclusive), new HashSet<>());
  }

  /** Whether the next thing done with what a read gives is to lock it. */
  boolean comesBeforeLocking(Step read) {
    return standIns(read).stream()
        .anyMatch(
            next ->
                (next.kind() == Step.Kind.MONITOR
                        || (next instanceof Call call
                            && Locks.of(program).mayAcquire(call.target())))
                    && next.operands().contains(read.value()));
  }

  private record Need(Value lock, @Nullable Value object, boolean exclusive) {}

  private boolean holds(Step step, Need need, Set<List<Object>> seen) {
    for (Monitors.Held monitor : Monitors.at(step)) {
      if (isSame(monitor.object(), need)) {
        return true;
      }
    }
    return Construction.isAtWork(body, need.object)
        || holdsExplicit(step, need)
        || isTestedToBeHeld(step, need)
        || !seen.add(List.of(body, Values.describe(need.lock), Values.root(need.lock)))
        || (body.isLambda() ? isLent(need, seen) : holdsOnEntry(need, seen));
  }

  private boolean isSame(Value held, Need need) {
    return LockIdentity.same(program, held, need.lock);
  }

  private boolean meets(Hold hold, Need need) {
    return isSame(hold.lock(), need) && !(need.exclusive && hold.shared());
  }

  /** Whether a step runs only after {@code lock.isHeldByCurrentThread()} or the like was true. */
  private boolean isTestedToBeHeld(Step step, Need need) {
    for (Call call : body.calls()) {
      boolean ofMonitor =
          call.name().equals("holdsLock") && call.target().owner().equals("java/lang/Thread");
      if ((ofMonitor || program.is(call, Role.LOCK_HELD_TEST))
          && isSame(call.operands().get(0), need)
          && withReads()
              .isGuarded(step, (truth, holds) -> holds && truth.value().equals(call.result()))) {
        return true;
      }
    }
    return false;
  }

  private boolean holdsExplicit(Step step, Need need) {
    boolean acquires = false;
    Set<Step> releases = new HashSet<>();
    for (Locks kind : List.of(Locks.of(program), Locks.permits(program))) {
      for (TracedLock lock : kind.tracedIn(body)) {
        if (isOrIsInside(lock.use().lock(), need)) {
          acquires = true;
          if (!(need.exclusive && lock.use().isShared()) && isHeld(lock, step)) {
            return true;
          }
        }
      }
    }
    for (Call call : body.calls()) {
      if (call.hasReceiver() && isSame(call.receiver(), need)) {
        if (changesStamp(call)) {
          return true;
        } else if (program.is(call, Role.LOCK_RELEASE) || program.is(call, Role.PERMIT_RELEASE)) {
          releases.add(call);
        }
      }
    }
    // What a body releases and never takes, it was given.
    return !acquires
        && !releases.isEmpty()
        && standIns(step).stream()
            .allMatch(
                next ->
                    releases.contains(next)
                        || !Collections.disjoint(releases, body.flow().after(next)));
  }

  /**
   * Whether a lock is the one needed, or the one inside it: {@code guard.enter()} locks a field.
   */
  private boolean isOrIsInside(Value lock, Need need) {
    return isSame(lock, need)
        || (lock instanceof Value.Field field
            && field.base() != null
            && !(field.base() instanceof Value.This)
            && need.lock instanceof Value.Field
            && isSame(field.base(), need));
  }

  /** Optimistic reads and conversions are checked by their stamps, which are not followed. */
  private static boolean changesStamp(Call call) {
    return call.target().owner().equals("java/util/concurrent/locks/StampedLock")
        && (call.name().equals("tryOptimisticRead") || call.name().startsWith("tryConvertTo"));
  }

  /** A step that no path is known to reach, as in an {@code assert}, shows nothing. */
  private boolean isHeld(TracedLock lock, Step step) {
    for (Step next : standIns(step)) {
      boolean reached =
          lock.trace().heldAt().containsKey(next) || lock.trace().freeAt().contains(next);
      if (reached && lock.holderAt(next) == null) {
        return false;
      }
    }
    boolean last = step.kind() == Step.Kind.READ && following(step).contains(withReads().exit());
    return !(last && lock.trace().returnsFree() && lock.trace().leaks().isEmpty());
  }

  /**
   * A step itself. For a read, the steps that can come next, since only steps take and release
   * locks.
   */
  private List<Step> standIns(Step step) {
    if (step.kind() != Step.Kind.READ) {
      return List.of(step);
    }
    return following(step).stream()
        .filter(HeldLocks::isStep)
        .map(node -> Objects.requireNonNull(node.step))
        .toList();
  }

  /** The nodes from a read up to the next steps. */
  private Set<Flow.Node> following(Step read) {
    List<Flow.Node> starts =
        withReads().nodes().stream().filter(node -> read.equals(node.step)).toList();
    return NormalPaths.from(starts, node -> !isStep(node));
  }

  private Flow withReads() {
    if (withReads == null) {
      withReads = body.flowWithReads();
    }
    return withReads;
  }

  private static boolean isStep(Flow.Node node) {
    return node.step != null && node.step.kind() != Step.Kind.READ;
  }

  private boolean holdsOnEntry(Need need, Set<List<Object>> seen) {
    MethodInfo method = body.method();
    for (Value declared : declarations.trustedBy(method)) {
      if (isSame(declared, need)) {
        return true;
      }
    }
    if (declarations.hasUnreadGuard(method)
        || program.isSubtype(
            method.owner().name(), "com/google/common/util/concurrent/Monitor$Guard")) {
      return true;
    }
    Body outer = Names.isAnonymous(method.owner().name()) ? Tasks.of(program).outerOf(body) : null;
    for (Call call : outer == null ? List.<Call>of() : outer.calls()) {
      if (Callbacks.of(program).runNow(call).contains(body)) {
        return runsLocked(call, bind(need, call), seen);
      }
    }
    List<Call> callers =
        method.isPrivate() || method.isInitialiser()
            ? Callees.of(program).callersOf(method)
            : List.of();
    for (Call caller : callers) {
      if (!holdsAt(caller, bind(need, caller), seen)) {
        return false;
      }
    }
    return !callers.isEmpty();
  }

  private Need bind(Need need, Call call) {
    Values values = Values.of(program);
    Value object = need.object == null ? null : values.bind(need.object, call, body);
    return new Need(values.bind(need.lock, call, body), object, need.exclusive);
  }

  /** Whether each use of this lambda runs it at once under the lock. */
  private boolean isLent(Need need, Set<List<Object>> seen) {
    List<Step> uses = new ArrayList<>();
    Value function = new Value.Lambda(body, "");
    for (Step use : body.usesOfLambda()) {
      Value.Field kept = new Use(use, function).storedIn();
      FieldInfo field = kept == null ? null : program.field(kept);
      if (kept != null && field != null && field.isPrivate()) {
        Use.ofField(program, kept).forEach(later -> uses.add(later.step()));
      } else {
        uses.add(use);
      }
    }
    for (Step use : uses) {
      if (!(use instanceof Call call && runsThis(call) && runsLocked(call, need, seen))) {
        return false;
      }
    }
    return !uses.isEmpty();
  }

  private boolean runsThis(Call call) {
    Callbacks callbacks = Callbacks.of(program);
    return callbacks.runNow(call).contains(body)
        || (call.hasReceiver()
            && callbacks.codeOf(call.receiver(), call.target().owner()).contains(body));
  }

  private boolean runsLocked(Call runner, Need need, Set<List<Object>> seen) {
    for (Holds.Lent lent : Holds.lentTo(program, runner)) {
      if (lent.code().equals(body) && meets(lent.hold(), need)) {
        return true;
      }
    }
    return holdsAt(runner, need, seen);
  }

  private boolean holdsAt(Call call, Need need, Set<List<Object>> seen) {
    return new HeldLocks(program, call.body()).holds(call, need, seen);
  }
}
