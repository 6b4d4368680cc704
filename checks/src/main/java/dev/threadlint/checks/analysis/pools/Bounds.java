package dev.threadlint.checks.analysis.pools;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Evidence that a queue with no capacity still cannot grow behind a slow consumer. */
public final class Bounds {
  private static final String BLOCKING_QUEUE = "java/util/concurrent/BlockingQueue";
  private static final String SEMAPHORE = "java/util/concurrent/Semaphore";
  private static final List<String> INSERTIONS = List.of("add", "offer", "put", "push", "transfer");
  private static final Set<String> CONSUMING = Set.of("poll", "remove", "iterator", "stream");

  private static final Set<String> ANY_COLLECTION =
      Set.of("java/util/Collection", "java/lang/Iterable");
  private static final Set<String> GIVING_BACK =
      Set.of("release", "return", "returner", "recycle", "close");

  private final Program program;
  private final Call creation;
  private final List<Use> uses;
  private final List<Call> allCalls;

  private Bounds(Program program, Call creation) {
    this.program = program;
    this.creation = creation;
    this.uses = Use.ofResult(creation);
    this.allCalls = QueueCalls.on(program, creation);
  }

  /** Whether the code around a new queue shows that it needs no capacity. */
  public static boolean needsNoCapacity(Program program, Call creation) {
    Bounds bounds = new Bounds(program, creation);
    return !bounds.uses.isEmpty()
        && (bounds.isWorkList()
            || bounds.isRequestedCollection()
            || bounds.guardsSuperclass()
            || bounds.isNoQueue()
            || bounds.isFilledWithinLimits());
  }

  /** A plain collection that one method fills and reads, and that no other code sees. */
  private boolean isWorkList() {
    List<Call> calls = new ArrayList<>();
    for (Use use : uses) {
      Call call = use.callOnIt();
      if (call == null
          || !call.body().equals(creation.body())
          || program.isSubtype(call.target().owner(), BLOCKING_QUEUE)) {
        return false;
      }
      calls.add(call);
    }
    return calls.stream().anyMatch(Bounds::inserts)
        && calls.stream().anyMatch(call -> CONSUMING.contains(call.name()));
  }

  /** It is only copied, or known only as a {@code Collection}: no consumer takes from it. */
  private boolean isNoQueue() {
    return !allCalls.isEmpty()
        && (allCalls.stream().allMatch(Call::isNew)
            || uses.stream()
                .map(Use::storedIn)
                .allMatch(field -> field != null && field.type().equals("java/util/Collection")));
  }

  /** One of a family of factories for collections of any type, whose caller chose this type. */
  private boolean isRequestedCollection() {
    return !creation.body().isLambda()
        && uses.stream().allMatch(use -> use.step().kind() == Step.Kind.RETURN)
        && program.overridden(creation.body().method()).stream()
            .anyMatch(parent -> ANY_COLLECTION.contains(parent.ref().returnType()));
  }

  /**
   * Each insertion takes a permit first, gives back what was borrowed, or finds the queue empty.
   */
  private boolean isFilledWithinLimits() {
    List<Call> insertions = new ArrayList<>(allCalls);
    insertions.removeIf(call -> !inserts(call));
    if (insertions.stream().anyMatch(this::givesBack)) {
      // A pool is stocked where it is made.
      insertions.removeIf(call -> call.receiver().equals(creation.result()));
    }
    return !insertions.isEmpty()
        && insertions.stream()
            .allMatch(
                call ->
                    needsPermit(call)
                        || returnsPermit(call)
                        || recycles(call)
                        || givesBack(call)
                        || refills(call));
  }

  /** A subclass that hands the queue up, and takes a permit before it calls the overridden send. */
  private boolean guardsSuperclass() {
    if (uses.size() != 1
        || !(uses.get(0).step() instanceof Call user && Creation.isSuperCall(user))) {
      return false;
    }
    ClassInfo type = Objects.requireNonNull(program.type(creation.body().method().owner().name()));
    return !program.isSubtype(type.name(), Pools.EXECUTOR)
        && type.methods().stream()
            .map(MethodInfo::body)
            .filter(Objects::nonNull)
            .flatMap(body -> body.calls().stream())
            .anyMatch(
                call ->
                    call.dispatch() == Call.Dispatch.DIRECT
                        && call.name().equals(call.body().method().name())
                        && needsPermit(call));
  }

  private static boolean inserts(Call call) {
    return INSERTIONS.stream().anyMatch(call.name()::startsWith);
  }

  /**
   * As in {@code spare = queue.poll()}, a new one if there is none, and {@code queue.add(spare)}.
   */
  private boolean recycles(Call insertion) {
    Values values = Values.of(program);
    Value element = insertion.argument(0);
    return Stream.concat(element.alternatives().stream(), values.origins(element).stream())
        .anyMatch(
            origin ->
                origin instanceof Value.Result taken
                    && (taken.call().name().startsWith("poll")
                        || taken.call().name().startsWith("take"))
                    && values.same(taken.call().receiver(), insertion.receiver()));
  }

  /** As in {@code release(x)}, which adds {@code x} unless the queue holds it already. */
  private boolean givesBack(Call insertion) {
    return Names.hasWord(insertion.body().method().name(), GIVING_BACK)
        && isAfterAnswer(insertion, insertion.receiver(), "contains", false);
  }

  /** The next batch is fetched only when the last is used up. */
  private boolean refills(Call insertion) {
    Predicate<Call> findsEmpty =
        call ->
            isAfterAnswer(call, insertion.receiver(), "isEmpty", true)
                || isAfterAnswer(call, insertion.receiver(), "size", false);
    if (!insertion.name().equals("addAll")) {
      return false;
    }
    MethodInfo method = insertion.body().method();
    List<Call> callers = method.isPrivate() ? Callees.of(program).callersOf(method) : List.of();
    return findsEmpty.test(insertion)
        || (!callers.isEmpty() && callers.stream().allMatch(findsEmpty));
  }

  private boolean isAfterAnswer(Call call, Value queue, String question, boolean answer) {
    return call.body()
        .flow()
        .isGuarded(
            call,
            (truth, holds) ->
                holds == answer
                    && truth.value() instanceof Value.Result asked
                    && asked.call().name().equals(question)
                    && Values.of(program).same(asked.call().receiver(), queue));
  }

  private boolean needsPermit(Call insertion) {
    Flow flow = insertion.body().flow();
    return flow.isPrecededBy(
            insertion, step -> step instanceof Call call && is(call, Role.PERMIT_ACQUIRE))
        || flow.isGuarded(
            insertion,
            (truth, holds) ->
                holds
                    && truth.value() instanceof Value.Result attempt
                    && is(attempt.call(), Role.PERMIT_TRY));
  }

  /** A semaphore that starts empty only tells the consumer that there is work. */
  private boolean returnsPermit(Call insertion) {
    Values values = Values.of(program);
    return insertion.body().flow().after(insertion).stream()
        .anyMatch(
            step ->
                step instanceof Call release
                    && program.is(release, Role.PERMIT_RELEASE)
                    && !values.alwaysFrom(
                        release.receiver(),
                        made ->
                            made.target().owner().equals(SEMAPHORE)
                                && Objects.equals(values.number(made.argument(0)), 0L)));
  }

  /** Whether a call has a role, or is that of a wrapper which forwards it under the same name. */
  private boolean is(Call call, Role role) {
    return program.is(call, role)
        || (program.isOwn(call.target().owner())
            && Callees.of(program).of(call).stream()
                .flatMap(wrapper -> wrapper.calls().stream())
                .anyMatch(inner -> inner.name().equals(call.name()) && program.is(inner, role)));
  }
}
