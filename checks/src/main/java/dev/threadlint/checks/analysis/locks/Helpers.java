package dev.threadlint.checks.analysis.locks;

import dev.threadlint.checks.analysis.calls.Callees;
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
import dev.threadlint.checks.program.Implementations;
import dev.threadlint.checks.program.Memo;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Summaries;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The methods that acquire or release for their callers. */
final class Helpers {
  private static final Set<String> ACQUIRING_WORDS =
      Set.of("lock", "acquire", "begin", "enter", "obtain");

  /** How many helpers can stand between a call and the lock. */
  private static final int DEPTH = 3;

  /** A method with more implementations than this is not there to manage one lock. */
  private static final int MAX_IMPLEMENTATIONS = 4;

  private final Program program;
  private final Locks locks;
  private final Values values;
  private final List<Memo<MethodRef, Boolean>> acquirers = new ArrayList<>();
  private final List<Memo<MethodRef, Boolean>> releasers = new ArrayList<>();
  private final Map<String, Boolean> names = new HashMap<>();
  private final Summaries<Set<LockUse>> summaries;

  Helpers(Program program, Locks locks) {
    this.program = program;
    this.locks = locks;
    this.values = Values.of(program);
    this.summaries = Summaries.ofSets(this::summarise);
    for (int i = 0; i < DEPTH; i++) {
      int depth = i;
      acquirers.add(new Memo<>(ref -> callsAcquirer(ref, depth)));
      releasers.add(new Memo<>(ref -> callsReleaser(ref, depth)));
    }
  }

  /** Whether a method's name says that it returns with something held. */
  static boolean isNamedAsAcquirer(String name) {
    return Names.hasWord(name, ACQUIRING_WORDS);
  }

  /** Whether outlines leave it possible that a method acquires for its caller. */
  boolean mayAcquire(MethodRef ref) {
    return mayAcquire(ref, DEPTH);
  }

  private boolean mayAcquire(MethodRef ref, int depth) {
    char result = ref.descriptor().charAt(ref.descriptor().length() - 1);
    return depth > 0
        && (result == 'V' || result == 'Z')
        && (names.computeIfAbsent(ref.name(), Helpers::isNamedAsAcquirer) || isWrapper(ref))
        && program.isOwn(ref.owner())
        && acquirers.get(depth - 1).get(ref);
  }

  /**
   * Whatever its name, a method that does nothing but call {@code lock()} is there to acquire. So
   * is a private test that takes a permit and never gives it back.
   */
  private boolean isWrapper(MethodRef ref) {
    ClassInfo type =
        !ref.isConstructor() && program.inModule(ref.owner()) ? program.type(ref.owner()) : null;
    MethodInfo method = type == null ? null : type.method(ref.name(), ref.descriptor());
    if (method == null) {
      return false;
    }
    List<MethodRef> calls = method.outline().calls();
    if (locks.kind == LockKind.PERMIT && method.isPrivate() && ref.descriptor().endsWith("Z")) {
      return does(calls, Action.TRY) && !does(calls, Action.RELEASE);
    }
    return !calls.isEmpty()
        && calls.size() <= 2
        && locks.actionOf(calls.get(calls.size() - 1)).acquires();
  }

  private boolean does(List<MethodRef> calls, Action action) {
    for (MethodRef call : calls) {
      if (locks.actionOf(call) == action) {
        return true;
      }
    }
    return false;
  }

  private boolean callsAcquirer(MethodRef ref, int depth) {
    for (MethodInfo method : implementations(ref)) {
      for (MethodRef call : method.outline().calls()) {
        if (locks.actionOf(call).acquires() || mayAcquire(call, depth)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean mayRelease(MethodRef ref, int depth) {
    return depth > 0 && program.isOwn(ref.owner()) && releasers.get(depth - 1).get(ref);
  }

  private boolean callsReleaser(MethodRef ref, int depth) {
    for (MethodInfo method : implementations(ref)) {
      if (releasesFirst(method, depth)) {
        return true;
      }
    }
    return false;
  }

  /** Most methods that release only give back what they took themselves. */
  private boolean releasesFirst(MethodInfo method, int depth) {
    List<MethodRef> calls = method.outline().calls();
    for (MethodRef call : calls) {
      Action action = locks.actionOf(call);
      if (action == Action.RELEASE || action.acquires() || mayAcquire(call)) {
        return action == Action.RELEASE || Names.hasWord(method.name(), TracedLock.RELEASING_WORDS);
      }
    }
    for (MethodRef call : calls) {
      if (mayRelease(call, depth)) {
        return true;
      }
    }
    return false;
  }

  private List<MethodInfo> implementations(MethodRef ref) {
    List<MethodInfo> methods = Implementations.of(program).of(ref);
    return methods.size() > MAX_IMPLEMENTATIONS ? List.of() : methods;
  }

  /** What the helper that a call runs does to locks, in the caller's terms. */
  List<LockUse> usesOf(Call call) {
    boolean acquires = mayAcquire(call.target());
    if (!acquires && !mayRelease(call.target(), DEPTH)) {
      return List.of();
    }
    List<LockUse> uses = new ArrayList<>(1);
    for (Body helper : Callees.of(program).of(call)) {
      for (LockUse use : summaries.of(helper)) {
        if (acquires || !use.acquires()) {
          uses.add(bind(use, call, helper));
        }
      }
    }
    return uses;
  }

  private Set<LockUse> summarise(Body body) {
    Set<LockUse> uses = new LinkedHashSet<>(locks.releasedBy(body));
    if (!body.isLambda() && mayAcquire(body.method().ref())) {
      Action action = body.method().ref().returnType().equals("Z") ? Action.TRY : Action.ACQUIRE;
      for (TracedLock lock : locks.traceAfresh(body)) {
        // Nothing is known after a helper that only sometimes acquires and does not say when.
        if (lock.trace().leaks().stream()
                .anyMatch(leak -> leak.returns() && leak.exit() != Leak.Exit.RETURN_FALSE)
            && (action == Action.TRY || !lock.trace().returnsFree())) {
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
      // The caller has no name for the lock, so the helper's object stands for it.
      return new LockUse(use.action(), values.simplify(call.receiver()), "", LockUse.Source.HELPER);
    }
    LockUse bound =
        locks.use(use.action(), values.bind(use.lock(), call, helper), LockUse.Source.HELPER);
    return use.view().isEmpty()
        ? bound
        : new LockUse(use.action(), bound.lock(), use.view(), LockUse.Source.HELPER);
  }
}
