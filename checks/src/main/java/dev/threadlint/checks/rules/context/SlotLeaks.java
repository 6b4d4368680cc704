package dev.threadlint.checks.rules.context;

import dev.threadlint.checks.analysis.exits.BarePair;
import dev.threadlint.checks.analysis.exits.Exits;
import dev.threadlint.checks.analysis.exits.Leak;
import dev.threadlint.checks.analysis.pools.VirtualTasks;
import dev.threadlint.checks.analysis.repair.Repair;
import dev.threadlint.checks.analysis.repair.Repairs;
import dev.threadlint.checks.analysis.threads.EntryPoints;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Use;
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
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ways in which one body leaves one piece of thread-bound state on its thread. */
final class SlotLeaks {
  private static final String HARM = "Whatever this thread runs next sees the value. ";
  private static final String USE_FINALLY =
      HARM + "Start a try block right after setting it, and remove it in the finally.";

  private final Program program;
  private final Accesses accesses;
  private final Tasks tasks;
  private final List<Access> sets;
  private final Slot slot;
  private final Body body;
  private final TracedSlot traced;
  private final OuterCleanUp outer;

  /**
   * A value that stays.
   *
   * @param fact what happens to it, to follow its name in a message
   */
  record Found(
      Access set,
      String fact,
      String remedy,
      Evidence evidence,
      List<Step> related,
      @Nullable Repair repair) {
    Found(Access set, String fact, String remedy, Evidence evidence, List<Step> related) {
      this(set, fact, remedy, evidence, related, null);
    }
  }

  /** Takes the sets of one slot in one body, in the order of the code. */
  SlotLeaks(Program program, List<Access> sets) {
    this.program = program;
    this.accesses = Accesses.of(program);
    this.tasks = Tasks.of(program);
    this.sets = sets;
    this.slot = sets.get(0).slot();
    this.body = sets.get(0).call().body();
    this.traced = new TracedSlot(program, slot, sets.stream().map(Access::call).toList());
    this.outer = new OuterCleanUp(program, body, slot);
  }

  /** The leaks. Setting what is still set, or the same value in another branch, adds none. */
  List<Found> find() {
    List<Found> found = new ArrayList<>(0);
    if (isOwnWorkings()) {
      return found;
    }
    Map<Call, List<Leak>> leaks = Exits.trace(program, body, traced).leaksByAcquisition();
    for (Access set : sets) {
      if (found.stream().noneMatch(earlier -> repeats(set.call(), earlier.set.call()))) {
        Optional.ofNullable(judge(set, leaks.getOrDefault(set.call(), List.of())))
            .ifPresent(found::add);
      }
    }
    return found;
  }

  /** A subclass of {@code ThreadLocal} that calls its own {@code set}, or that of a delegate. */
  private boolean isOwnWorkings() {
    return slot.variable() != null
        && Values.root(slot.variable()) instanceof Value.This self
        && program.isSubtype(self.type(), "java/lang/ThreadLocal");
  }

  private boolean repeats(Call again, Call first) {
    return Values.of(program).same(again.result(), first.result())
        || (body.flow().isPrecededBy(again, first::equals)
            && traced.releases().stream()
                .noneMatch(undo -> undo.index() > first.index() && undo.index() < again.index()));
  }

  private @Nullable Found judge(Access set, List<Leak> leaks) {
    Call call = set.call();
    Set<String> scopes =
        body.isLambda() ? Set.of() : program.library().labels(body.method(), Role.OPENS_SCOPE);
    List<Step> after = body.flow().after(call);
    List<Call> releases = traced.releases().stream().filter(after::contains).toList();
    BarePair pair =
        releases.isEmpty() || (leaks.isEmpty() && releases.stream().anyMatch(this::closesResource))
            ? null
            : BarePair.of(program, call, releases);
    if (pair != null && (pair.onEveryReturn() || (scopes.isEmpty() && isAloneInUndoing(set)))) {
      return withoutFinally(set, pair);
    } else if (leaks.isEmpty()) {
      return nulled(set, releases);
    } else if (endsWithThread() || isClearedByFramework(set, after)) {
      return null;
    } else if (!scopes.isEmpty()) {
      return inOpeningCallback(set, leaks, scopes);
    } else if (releases.stream().anyMatch(undo -> undo.site().inFinally())
        || leaks.stream().noneMatch(Leak::returns)) {
      return skipped(set, leaks.get(0));
    }
    return left(set, after, leaks.get(0));
  }

  /** Where no exit skips it, this is the close of a try-with-resources. */
  private boolean closesResource(Call call) {
    return call.name().equals("close") && accesses.isCloseable(call.target().owner());
  }

  /** Suspected for a helper that sets only where it finds nothing, as a lazy getter does. */
  private Evidence setsNewValue(Access set) {
    for (Access inner = set.inner(); inner != null; inner = inner.inner()) {
      if (accesses.dependsOnEarlierValue(inner)) {
        return Evidence.suspected(
            set.call().target().display() + " may only keep up a value that is meant to last");
      }
    }
    return Evidence.SHOWN;
  }

  /** Suspected where the closeable scope that a set returns is handed on. */
  private Evidence keepsScope(Access set) {
    Call call = set.call();
    return Evidence.shownIf(
        !accesses.isCloseable(call.result().type())
            || Use.ofResult(call).stream().allMatch(use -> use.callOnIt() != null),
        "its scope is handed to other code, which may close it");
  }

  private boolean isAloneInUndoing(Access set) {
    SlotUses uses = SlotUses.of(program, slot);
    return uses.isPrivate()
        && uses.undoingForOthers().isEmpty()
        && !accesses.dependsOnEarlierValue(set);
  }

  /** {@code USER.set(user); count(); USER.remove();}, whatever stands between. */
  private Found withoutFinally(Access set, BarePair pair) {
    String fact =
        isOnlyNulled(pair.release())
            ? "is set to null, not removed, and in no finally block"
            : "is not removed in a finally block";
    return new Found(
        set,
        fact + pair.consequence("set"),
        USE_FINALLY,
        setsNewValue(set),
        Stream.of(pair.cause(), pair.release()).filter(Objects::nonNull).toList(),
        Repairs.ofBinding(program, set.call(), pair.release()));
  }

  /** {@code finally { USER.set(null); }} */
  private @Nullable Found nulled(Access set, List<Call> releases) {
    if (releases.isEmpty() || !releases.stream().allMatch(this::isOnlyNulled) || endsWithThread()) {
      return null;
    }
    return new Found(
        set,
        "is set to null, not removed",
        "The entry stays in the thread's map, and hides any initial value. Call remove().",
        Evidence.shownIf(
            program.is(releases.get(0), Role.THREAD_LOCAL_SET),
            "that is how its holder clears it, and no value is left"),
        List.of(releases.get(0)),
        Repairs.ofSetNull(program, releases.get(0)));
  }

  private boolean isOnlyNulled(Call release) {
    return accesses.has(release, slot, Kind.NULLIFY)
        && !accesses.has(release, slot, Kind.REMOVE)
        && !accesses.has(release, slot, Kind.RESTORE);
  }

  /** {@code USER.set(user); if (done) return; try { … } finally { USER.remove(); }} */
  private Found skipped(Access set, Leak leak) {
    Evidence evidence =
        leak.evidence()
            .and(
                Evidence.shownIf(
                    !traced.isReleasedConditionally(),
                    "the finally block removes it under a condition that may always hold here"))
            .and(outer.noCaller())
            .and(setsNewValue(set))
            .and(threadIsReused(set));
    return new Found(set, staysSet(leak), USE_FINALLY, evidence, causeOf(leak));
  }

  private static String staysSet(Leak leak) {
    return leak.evidence().isShown()
        ? "stays set when " + leak.describe()
        : "stays set if a call before its removal throws";
  }

  private static List<Step> causeOf(Leak leak) {
    return leak.cause() == null || !leak.evidence().isShown() ? List.of() : List.of(leak.cause());
  }

  /** {@code USER.set(user); count();} A setter leaves the removal to its callers. */
  private @Nullable Found left(Access set, List<Step> after, Leak leak) {
    SlotUses uses = SlotUses.of(program, slot);
    boolean setter = accesses.isLeftToCaller(set) && isRunByOwnCode();
    boolean cache = accesses.dependsOnEarlierValue(set);
    if ((cache && !(set.storesGivenData() && uses.isEverUndone()))
        || (setter && !hasNoRemoval(set))
        || (set.inner() != null && hasNoRemoval(set.innermost()))) {
      return null;
    }
    boolean runsJob =
        after.stream()
            .anyMatch(
                step -> step instanceof Call next && OuterCleanUp.runsCallersCode(program, next));
    Evidence evidence =
        outer
            .nobody(runsJob)
            .and(
                Evidence.shownIf(
                    !cache
                        && (set.storesGivenData()
                            || (runsJob
                                && !(set.stored() instanceof Value.Constant)
                                && uses.isEverUndone())),
                    "the value may be meant to last as long as the thread"))
            .and(setsNewValue(set))
            .and(keepsScope(set))
            .and(threadIsReused(set));
    if (setter && !uses.isEverUndone()) {
      return new Found(
          set,
          "is set, and no code removes it",
          HARM + "Give the holder a method that calls remove(), and call that in a finally block.",
          evidence,
          List.of());
    }
    boolean conditional = traced.releases().stream().anyMatch(after::contains);
    return conditional && leak.evidence().isShown()
        ? new Found(set, staysSet(leak), USE_FINALLY, evidence, causeOf(leak))
        : new Found(set, "is set and not removed", USE_FINALLY, evidence, List.of());
  }

  /** Whether a set is in the module, and no code is there to undo it for the setter's callers. */
  private boolean hasNoRemoval(Access set) {
    Call call = set.call();
    if (set.inner() != null || !program.inModule(call.body().method().owner().name())) {
      return false;
    }
    SlotUses uses = SlotUses.of(program, slot);
    // A bare setter may be there for another method's scope, or for another module's.
    return uses.undoingForOthers().isEmpty()
        && ((uses.isPrivate() && !uses.isEverUndone())
            || (call.body().flow().after(call).stream()
                    .anyMatch(
                        step ->
                            step instanceof Call next
                                && !next.isNew()
                                && !accesses.isPartOfSetting(next))
                && new OuterCleanUp(program, call.body(), slot).noCaller().isShown()));
  }

  private boolean isRunByOwnCode() {
    return !outer.isJob(body) && (body.isLambda() || !tasks.isCalledByFramework(body.method()));
  }

  /** As in {@code preHandle}, which the framework pairs with {@code afterCompletion}. */
  private @Nullable Found inOpeningCallback(Access set, List<Leak> leaks, Set<String> scopes) {
    if (!outer.isClosedByPair(scopes)) {
      return new Found(
          set,
          "is set, and the callback that always follows does not remove it",
          HARM + "Remove it in the closing callback, such as afterCompletion.",
          outer.noOuterCallback().and(outer.noCaller()),
          List.of());
    }
    for (Leak leak : leaks) {
      if (body.method().ref().returnType().equals("Z") && refuses(leak)) {
        return new Found(
            set,
            staysSet(leak) + ", as the closing callback is then skipped",
            HARM + "Set it only once the request is accepted.",
            Evidence.shownIf(leak.exit() != Leak.Exit.RETURN, "what it returns may never be false"),
            causeOf(leak));
      }
    }
    return beforeAsyncHandler(set, scopes);
  }

  /** The closing callback of an asynchronous request runs on the thread that ends it. */
  private @Nullable Found beforeAsyncHandler(Access set, Set<String> scopes) {
    MethodInfo handler =
        outer.isClosedByPair(Set.of("interceptor-async"))
            ? null
            : AsyncHandlers.after(program, scopes);
    if (handler == null) {
      return null;
    }
    return new Found(
        set,
        "stays set when "
            + handler.ref().display()
            + " answers later, as the closing callback then runs on another thread",
        HARM
            + (scopes.contains("interceptor")
                ? "Implement AsyncHandlerInterceptor, and remove it in afterConcurrentHandlingStarted too."
                : "Set and remove it in a servlet filter, or keep it in a property of the request."),
        outer.noFilter(),
        List.of());
  }

  private static boolean refuses(Leak leak) {
    if (leak.exit() != Leak.Exit.RETURN || leak.cause() == null) {
      return leak.exit() == Leak.Exit.RETURN_FALSE || leak.exit() == Leak.Exit.THROW;
    }
    return !(leak.cause().value() instanceof Value.Result result
        && result.call().dispatch() == Call.Dispatch.DIRECT);
  }

  /** Whether the body is all that its thread does: {@code main}, or what a new thread runs. */
  private boolean endsWithThread() {
    return Tasks.isMain(body) || (tasks.isTask(body) && hasOwnThread());
  }

  private boolean hasOwnThread() {
    return tasks.hasOwnThread(body) || tasks.isOnlyRunBy(body, this::getsNewThread);
  }

  private boolean getsNewThread(Body task) {
    List<Call> submitters = tasks.submittersOf(task);
    return !submitters.isEmpty()
        && submitters.stream().allMatch(VirtualTasks.of(program)::startsOne);
  }

  private Evidence threadIsReused(Access set) {
    EntryPoints entries = EntryPoints.of(program);
    Evidence runs = entries.runsConcurrently(set.call());
    // Unlike the making of a service, that of a scope is part of the work.
    for (Call maker :
        body.method().ref().isConstructor() && accesses.isCloseable(body.method().owner().name())
            ? tasks.callersOf(body)
            : List.<Call>of()) {
      runs = runs.or(entries.runsConcurrently(maker));
    }
    return runs.and(Evidence.shownIf(!hasOwnThread(), "it runs only on a thread of its own"));
  }

  /** Whether it is state that the framework clears after a request, set on a request's thread. */
  private boolean isClearedByFramework(Access set, List<Step> after) {
    return program.is(set.call(), Role.REQUEST_CONTEXT)
        && !tasks.isTask(body)
        && after.stream()
            .noneMatch(
                step ->
                    step instanceof Call next
                        && program.isJdk(next.target().owner())
                        && OuterCleanUp.runsCallersCode(program, next));
  }
}
