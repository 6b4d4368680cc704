package dev.threadlint.checks.rules.queues;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.objects.OwnCalls;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The limits that code keeps to when it adds to a queue. */
final class Insertions {
  private static final String SEMAPHORE = "java/util/concurrent/Semaphore";
  private static final List<String> INSERTIONS = List.of("add", "offer", "put", "push", "transfer");
  private static final Set<String> GIVING_BACK =
      Set.of("release", "return", "returner", "recycle", "close");
  private static final List<String> REMOVALS = List.of("poll", "remove", "drainTo", "clear");

  private final Program program;

  Insertions(Program program) {
    this.program = program;
  }

  /** Whether there are insertions among the calls on a new queue, and each keeps to a limit. */
  boolean areLimited(Call creation, List<Call> calls) {
    List<Call> insertions = new ArrayList<>(calls);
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
                        || refills(call)
                        || respectsSize(call));
  }

  static boolean inserts(Call call) {
    return isInsertion(call.target());
  }

  static boolean isInsertion(MethodRef method) {
    return INSERTIONS.stream().anyMatch(method.name()::startsWith);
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
    Value queue = insertion.receiver();
    return holdsAt(
        insertion,
        call ->
            isAfterAnswer(call, queue, "isEmpty", true)
                || isAfterAnswer(call, queue, "size", false)
                || isAfterAnswer(call, queue, "poll", false));
  }

  /** A test of the queue's size holds the element back, or makes room for it. */
  private boolean respectsSize(Call insertion) {
    Value queue = insertion.receiver();
    return holdsAt(insertion, call -> dependsOnSize(call, queue))
        || OwnCalls.in(program, insertion.body()).stream()
            .anyMatch(
                removal ->
                    REMOVALS.stream().anyMatch(removal.name()::startsWith)
                        && Values.of(program).same(removal.receiver(), queue)
                        && dependsOnSize(removal, queue));
  }

  private boolean dependsOnSize(Call call, Value queue) {
    return call.body().flow().nodes().stream()
        .anyMatch(
            node ->
                node.test
                    && node.truth != null
                    && comparesSize(node.truth.value(), queue)
                    && NormalPaths.decides(node, call));
  }

  /**
   * As {@code queue.size() < limit} does. A size that is only tested for zero is no opaque value.
   */
  private boolean comparesSize(Value test, Value queue) {
    return test instanceof Value.Opaque comparison
        && comparison.parts().stream().noneMatch(Values.of(program)::isMaxValue)
        && Values.derives(test, part -> isAnswer(part, queue, "size"));
  }

  /** Whether something holds at an insertion, or at each call of the private method that has it. */
  private boolean holdsAt(Call insertion, Predicate<Call> condition) {
    MethodInfo method = insertion.body().method();
    List<Call> callers = method.isPrivate() ? Callees.of(program).callersOf(method) : List.of();
    return condition.test(insertion)
        || (!callers.isEmpty() && callers.stream().allMatch(condition));
  }

  private boolean isAfterAnswer(Call call, Value queue, String question, boolean answer) {
    return call.body()
        .flow()
        .isGuarded(
            call, (truth, holds) -> holds == answer && isAnswer(truth.value(), queue, question));
  }

  private boolean isAnswer(Value value, Value queue, String question) {
    return value instanceof Value.Result asked
        && asked.call().name().equals(question)
        && Values.of(program).same(asked.call().receiver(), queue);
  }

  boolean needsPermit(Call insertion) {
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
