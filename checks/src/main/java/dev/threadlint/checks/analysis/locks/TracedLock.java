package dev.threadlint.checks.analysis.locks;

import dev.threadlint.checks.analysis.exits.Exits;
import dev.threadlint.checks.analysis.exits.Resource;
import dev.threadlint.checks.analysis.exits.Trace;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One explicit lock or semaphore that a body acquires, followed through that body. */
public final class TracedLock implements Resource {
  static final Set<String> RELEASING_WORDS =
      Set.of("commit", "release", "unlock", "rollback", "abort", "close");
  private static final String ATOMIC_FLAG = "java/util/concurrent/atomic/AtomicBoolean";
  private static final Set<String> HELD_WORDS = Set.of("locked", "held", "hold", "stamp");

  final Program program;
  final Locks locks;
  final Values values;
  private final Body body;
  private final LockUse use;
  private final String key;
  private final Map<Call, Action> actions = new HashMap<>();
  private final List<Call> releases = new ArrayList<>();
  private final List<HandOver> handOvers = new ArrayList<>(0);
  private @Nullable Trace trace;

  TracedLock(Program program, Locks locks, Body body, LockUse use) {
    this.program = program;
    this.locks = locks;
    this.values = Values.of(program);
    this.body = body;
    this.use = use;
    this.key = locks.key(use);
    for (Call call : body.calls()) {
      Action action = find(call);
      actions.put(call, action);
      if (action == Action.RELEASE) {
        releases.add(call);
      }
    }
    for (Call call : body.calls()) {
      HandOver handOver = on(call) == Action.NONE ? HandOver.at(call, this) : null;
      if (handOver != null) {
        handOvers.add(handOver);
        actions.put(call, Action.RELEASE);
      }
    }
  }

  /** The first acquisition. */
  public LockUse use() {
    return use;
  }

  public Body body() {
    return body;
  }

  public Trace trace() {
    if (trace == null) {
      trace = Exits.trace(program, body, this);
    }
    return trace;
  }

  /** The calls of the body that release this lock there and then. */
  public List<Call> releases() {
    return releases;
  }

  /** The calls of the body that leave the release to a task or callback. */
  public List<HandOver> handOvers() {
    return handOvers;
  }

  /** The acquisition under which a step is meant to run, or null. A leak does not count. */
  public @Nullable Call holderAt(Step step) {
    return trace().leaks().isEmpty() || trace().alwaysHeldAt(step)
        ? trace().heldAt().get(step)
        : null;
  }

  /** Whether a value of any method is surely another lock: a field that is not this one's. */
  public boolean isOther(Value value) {
    return locks.use(Action.TEST, value, use.source()).lock() instanceof Value.Field theirs
        && use.lock() instanceof Value.Field own
        && !own.name().equals(theirs.name());
  }

  /** This lock as the method that a call runs takes it again, or null if it does not. */
  public @Nullable TracedLock retakenIn(Call call) {
    MethodInfo method =
        program.isOwn(call.target().owner()) ? program.resolve(call.target()) : null;
    Body callee = method != null && locks.mayAcquireIn(method) ? method.body() : null;
    for (TracedLock other : callee == null ? List.<TracedLock>of() : locks.tracedIn(callee)) {
      if (isSameField(other.use)) {
        return other;
      }
    }
    return null;
  }

  /** Whether the body starts by letting go of the lock that its caller holds. */
  public boolean startsByReleasing() {
    return !releases.isEmpty()
        && body.calls().stream()
            .noneMatch(call -> call.index() < releases.get(0).index() && on(call).acquires());
  }

  /** Whether a use in the same method is of this lock. */
  boolean is(LockUse other) {
    if (locks.key(other).equals(key)) {
      return true;
    }
    if (!other.acquires() && other.lock() instanceof Value.Either either) {
      // A local that is pointed at the write lock to upgrade, and is then unlocked in one place.
      for (Value option : either.alternatives()) {
        if (locks.key(locks.use(other.action(), option, other.source())).equals(key)) {
          return true;
        }
      }
    }
    return !other.acquires()
        && (other.view().equals(use.view()) || other.action() == Action.TEST)
        && isThisLock(other.lock());
  }

  /** Whether a use in any method is of the field that holds this lock. */
  boolean isSameField(LockUse other) {
    return other.view().equals(use.view())
        && use.lock() instanceof Value.Field own
        && other.lock() instanceof Value.Field theirs
        && own.name().equals(theirs.name())
        && Objects.equals(program.field(own), program.field(theirs));
  }

  @Override
  public Action on(Call call) {
    return actions.getOrDefault(call, Action.NONE);
  }

  private Action find(Call call) {
    for (LockUse other : locks.usesOf(call)) {
      if (is(other)) {
        return other.action();
      }
    }
    // Another method of the project's own lock, such as commit(), may let go of it too.
    boolean releasing =
        use.source() == LockUse.Source.NAMES
            && call.hasReceiver()
            && Names.hasWord(call.name(), RELEASING_WORDS)
            && isThisLock(call.receiver());
    return releasing ? Action.RELEASE : Action.NONE;
  }

  @Override
  public boolean isTrueWhileHeld(Value value) {
    if (value instanceof Value.Constant || value instanceof Value.Opaque) {
      return false;
    }
    Call test = Values.callOf(value);
    if (test != null && test.target().owner().equals(ATOMIC_FLAG) && test.site().inFinally()) {
      // Such a flag is set by other code, so what it records cannot be followed.
      return true;
    }
    if (test != null && test.site().inFinally() && reportsOwnFlag(test)) {
      return true;
    }
    if (test != null
        && Names.hasWord(test.name(), HELD_WORDS)
        && !Helpers.isNamedAsAcquirer(test.name().replace("Lock", ""))) {
      return !test.hasReceiver()
          || isThisLock(test.receiver())
          || test.receiver() instanceof Value.This;
    }
    return isThisLock(value);
  }

  /**
   * Whether a call asks the object for a flag that this body sets, and so may keep its record in.
   */
  private boolean reportsOwnFlag(Call test) {
    MethodInfo method =
        test.receiver() instanceof Value.This && test.target().descriptor().equals("()Z")
            ? program.resolve(test.target())
            : null;
    for (Step write : method == null ? List.<Step>of() : body.steps(Step.Kind.WRITE)) {
      if (write.operands().get(0) instanceof Value.Field flag
          && flag.type().equals("Z")
          && followsAcquisition(write)
          && Objects.requireNonNull(method).outline().fields().stream()
              .anyMatch(read -> !read.write() && read.name().equals(flag.name()))) {
        return true;
      }
    }
    return false;
  }

  private boolean followsAcquisition(Step step) {
    return step.index() > 0
        && body.steps().get(step.index() - 1) instanceof Call call
        && on(call).acquires();
  }

  /** Whether a value may be this lock, or any view of it. */
  boolean isThisLock(Value value) {
    for (Value option : value.alternatives()) {
      if (values.same(locks.use(Action.TEST, option, use.source()).lock(), use.lock())) {
        return true;
      }
    }
    return value instanceof Value.Either && values.same(value, use.lock());
  }

  @Override
  public boolean excuses(Call call) {
    // Naming the lock again in order to release it, or asking about it, is no risk.
    return isTrueWhileHeld(call.result())
        || feedsRelease(call)
        || (call.isNew()
            && handOvers.stream()
                .anyMatch(later -> later.call().operands().contains(call.result())))
        || locks.actionOf(call.target()) == Action.RELEASE;
  }

  private boolean feedsRelease(Call call) {
    for (Call release : releases) {
      if (release.index() > call.index()
          && release.line() == call.line()
          && Values.derives(release.result(), call.result()::equals)) {
        return true;
      }
    }
    return false;
  }
}
