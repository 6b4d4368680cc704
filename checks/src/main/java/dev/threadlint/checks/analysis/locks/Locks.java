package dev.threadlint.checks.analysis.locks;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.calls.Nearby;
import dev.threadlint.checks.analysis.exits.Leak;
import dev.threadlint.checks.analysis.exits.Resource.Action;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Implementations;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Roles;
import dev.threadlint.checks.program.Summaries;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which explicit locks a call acquires or releases, itself or through helpers. */
public final class Locks {
  private static final Set<String> ACQUIRING_WORDS =
      Set.of("lock", "acquire", "begin", "enter", "obtain");
  private static final Set<String> OWN_ACQUIRES = Set.of("lock", "lockInterruptibly", "tryLock");
  private static final int HELPER_DEPTH = 3;

  private final Program program;
  private final Values values;
  private final Callees callees;
  private final Nearby acquirers;
  private final Nearby releasers;
  private final Summaries<Set<LockUse>> summaries;

  private Locks(Program program) {
    this.program = program;
    this.values = Values.of(program);
    this.callees = Callees.of(program);
    this.acquirers =
        new Nearby(
            program,
            EnumSet.of(Role.LOCK_ACQUIRE, Role.LOCK_TRY),
            HELPER_DEPTH,
            ref -> isNamedAsAcquirer(ref.name()) && program.isOwn(ref.owner()),
            Integer.MAX_VALUE);
    this.releasers =
        new Nearby(
            program, EnumSet.of(Role.LOCK_RELEASE), HELPER_DEPTH, ref -> true, Integer.MAX_VALUE);
    this.summaries = Summaries.ofSets(program, this::summarise);
  }

  public static Locks of(Program program) {
    return program.analysis(Locks.class, Locks::new);
  }

  /** Whether a method's name says that it returns with something held. */
  public static boolean isNamedAsAcquirer(String name) {
    return Names.hasWord(name, ACQUIRING_WORDS);
  }

  /** Whether a call of this method can acquire a lock; for triggers. */
  public boolean mayAcquire(MethodRef ref) {
    Roles roles = program.library().roles(ref);
    return roles.has(Role.LOCK_ACQUIRE)
        || roles.has(Role.LOCK_TRY)
        || (isNamedAsAcquirer(ref.name()) && (isOwnAcquire(ref) || acquirers.reaches(ref)));
  }

  /** Whether a method or its lambdas can acquire a lock; for triggers. */
  public boolean mayAcquireIn(MethodInfo method) {
    for (MethodRef call : method.outline().calls()) {
      if (mayAcquire(call)) {
        return true;
      }
    }
    return false;
  }

  /** What becomes of each lock that a body acquires, by the first acquisition of each. */
  public List<TracedLock> tracedIn(Body body) {
    Map<String, TracedLock> locks = new LinkedHashMap<>();
    for (Call call : body.calls()) {
      if (mayAcquire(call.target())) {
        for (LockUse use : usesOf(call)) {
          if (use.acquires()) {
            locks.computeIfAbsent(key(use), key -> new TracedLock(program, body, use));
          }
        }
      }
    }
    return List.copyOf(locks.values());
  }

  /** Text that is equal for uses of one lock within a method. */
  public String key(LockUse use) {
    return values.key(use.lock()) + ":" + use.view();
  }

  /** What a call does to locks. */
  public List<LockUse> usesOf(Call call) {
    Roles roles = program.roles(call);
    Action action =
        roles.has(Role.LOCK_TRY)
            ? Action.TRY
            : roles.has(Role.LOCK_ACQUIRE)
                ? Action.ACQUIRE
                : roles.has(Role.LOCK_RELEASE)
                    ? Action.RELEASE
                    : roles.has(Role.LOCK_HELD_TEST) ? Action.TEST : Action.NONE;
    if (action != Action.NONE) {
      return List.of(use(action, call.receiver(), LockUse.Source.MODEL));
    }
    if (call.target().owner().startsWith("java/")) {
      return List.of();
    }
    action = byName(call);
    if (action != Action.NONE) {
      return List.of(use(action, call.receiver(), LockUse.Source.NAMES));
    }
    boolean acquires = mayAcquire(call.target());
    List<LockUse> uses = new ArrayList<>(0);
    if (acquires || releasers.reaches(call.target()) || releasesByName(call)) {
      for (Body helper : callees.of(call)) {
        for (LockUse use : summaries.of(helper)) {
          if (acquires || !use.acquires()) {
            uses.add(bind(use, call, helper));
          }
        }
      }
    }
    return uses;
  }

  /** The releases that a body makes for its caller, or that a task makes for its submitter. */
  public List<LockUse> releasedBy(Body body) {
    List<LockUse> released = new ArrayList<>();
    Set<String> touched = new HashSet<>();
    for (Call call : body.calls()) {
      for (LockUse use : usesOf(call)) {
        if (use.acquires()) {
          touched.add(key(use));
          // Unlock, work, lock again leaves things as they were.
          released.removeIf(earlier -> key(earlier).equals(key(use)));
        } else if (use.action() == Action.RELEASE && touched.add(key(use))) {
          released.add(use);
        }
      }
    }
    return released;
  }

  private Set<LockUse> summarise(Body body) {
    Set<LockUse> uses = new LinkedHashSet<>(releasedBy(body));
    String returned = body.method().ref().returnType();
    if (isNamedAsAcquirer(body.method().name()) && (returned.equals("V") || returned.equals("Z"))) {
      for (TracedLock lock : tracedIn(body)) {
        if (lock.trace().leaks().stream().anyMatch(Leak::returns)) {
          Action action = returned.equals("Z") ? Action.TRY : Action.ACQUIRE;
          uses.add(
              new LockUse(action, lock.use().lock(), lock.use().view(), LockUse.Source.HELPER));
        }
      }
    }
    uses.removeIf(use -> !Values.isPath(use.lock()) && !isLookUp(use.lock(), body));
    return uses;
  }

  /** A lock that the helper looks up, as in {@code locks.get(key)}. */
  private static boolean isLookUp(Value lock, Body body) {
    return lock instanceof Value.Result result && result.call().body().equals(body);
  }

  private LockUse bind(LockUse use, Call call, Body helper) {
    if (!Values.isPath(use.lock())) {
      // Which lock it is cannot be said in the caller's terms, so the helpers' object stands for
      // it.
      return new LockUse(use.action(), values.simplify(call.receiver()), "", LockUse.Source.HELPER);
    }
    LockUse bound = use(use.action(), values.bind(use.lock(), call, helper), LockUse.Source.HELPER);
    return use.view().isEmpty()
        ? bound
        : new LockUse(use.action(), bound.lock(), use.view(), LockUse.Source.HELPER);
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

  private Action byName(Call call) {
    if (call.dispatch() != Call.Dispatch.VIRTUAL) {
      return Action.NONE;
    }
    if (isOwnAcquire(call.target()) && !(call.receiver() instanceof Value.This)) {
      return call.target().returnType().equals("V") ? Action.ACQUIRE : Action.TRY;
    }
    boolean releases = call.name().equals("unlock") && !(call.receiver() instanceof Value.This);
    return releases ? Action.RELEASE : Action.NONE;
  }

  private boolean isOwnAcquire(MethodRef ref) {
    if (!OWN_ACQUIRES.contains(ref.name()) || program.isJdk(ref.owner())) {
      return false;
    }
    boolean plainResult = ref.returnType().equals("V") || ref.returnType().equals("Z");
    return plainResult && hasMethod(ref.owner(), "unlock");
  }

  /** Whether a helper of the project calls an {@code unlock} that no model names. */
  private boolean releasesByName(Call call) {
    if (program.isOwn(call.target().owner())) {
      for (MethodInfo helper : Implementations.of(program).of(call.target())) {
        for (MethodRef inner : helper.outline().calls()) {
          if (inner.name().equals("unlock")) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private boolean hasMethod(String type, String name) {
    for (String parent : program.supertypes(type)) {
      ClassInfo info = program.type(parent);
      if (info != null && !info.methods(name).isEmpty()) {
        return true;
      }
    }
    return false;
  }
}
