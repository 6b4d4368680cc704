package dev.threadlint.checks.rules.queues;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.objects.OwnCalls;
import dev.threadlint.checks.analysis.values.Use;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Whether the code around a queue with no capacity shows a bound of its own.
 *
 * <pre>{@code
 * if (queue.size() < limit) { queue.add(job); } // the insertion keeps to a limit
 * room.acquire(); queue.add(job);               // so does this one
 * }</pre>
 */
final class QueueBounds {
  private final Program program;
  private final Values values;
  private final Call creation;
  private final QueueUses uses;

  private QueueBounds(Program program, Call creation) {
    this.program = program;
    this.values = Values.of(program);
    this.creation = creation;
    this.uses = new QueueUses(program, creation);
  }

  /** Shown unless the code shows that the new queue cannot grow behind a slow consumer. */
  static Evidence isUnlimited(Program program, Call creation) {
    if (Use.ofResult(creation).isEmpty()) {
      return Evidence.SHOWN;
    }
    QueueBounds queue = new QueueBounds(program, creation);
    return Evidence.shownIf(
            !queue.isWorkListOfOneThread() && !queue.isKnownAsCollection(),
            "it is used as a plain collection, which no other thread consumes")
        .and(Evidence.shownIf(!queue.isLimited(), "each insertion keeps to a limit"));
  }

  /** It is read as a plain collection, or by a helper; one that is only filled is no work list. */
  private boolean isRead(Use use) {
    Call call = use.callOnIt();
    return call == null
        ? use.parameterType().equals("java/util/Collection")
        : !QueueUses.inserts(call.target())
            && !program.is(call, Role.WAIT)
            && (!call.body().equals(creation.body())
                || !program.isSubtype(call.target().owner(), "java/util/concurrent/BlockingQueue"));
  }

  private boolean isWorkListOfOneThread() {
    return uses.isConfined()
        && uses.all().stream().anyMatch(this::isRead)
        && uses.all().stream()
            .noneMatch(
                use ->
                    use.step().kind() == Step.Kind.WRITE
                        || use.step().kind() == Step.Kind.RETURN
                        || use.step().body().isLambda()
                        || Names.isLocal(use.step().body().method().owner().name()));
  }

  /** It is stored or returned only as a {@code Collection}, which has no way to take from it. */
  private boolean isKnownAsCollection() {
    for (Use use : Use.ofResult(creation)) {
      Value.Field field = use.storedIn();
      Body body = use.step().body();
      List<String> types = new ArrayList<>();
      if (field != null) {
        types.add(field.type());
      } else if (use.step().kind() == Step.Kind.RETURN && !body.isLambda()) {
        program.overridden(body.method()).forEach(parent -> types.add(parent.ref().returnType()));
      }
      if (!types.contains("java/util/Collection") && !types.contains("java/lang/Iterable")) {
        return false;
      }
    }
    return true;
  }

  private boolean isLimited() {
    List<Call> insertions = new ArrayList<>(uses.isConfined() ? uses.calls() : List.of());
    insertions.removeIf(call -> !QueueUses.inserts(call.target()));
    if (insertions.stream().anyMatch(this::givesBack)) {
      // A pool of objects is stocked where it is made.
      insertions.removeIf(call -> call.receiver().equals(creation.result()));
    }
    return !insertions.isEmpty() && insertions.stream().allMatch(this::keepsToLimit);
  }

  private boolean keepsToLimit(Call insertion) {
    Value queue = insertion.receiver();
    MethodInfo method = insertion.body().method();
    List<Call> callers = method.isPrivate() ? Callees.of(program).callersOf(method) : List.of();
    return dependsOnFill(insertion, queue)
        || (!callers.isEmpty() && callers.stream().allMatch(call -> dependsOnFill(call, queue)))
        || makesRoom(insertion)
        || needsPermit(insertion)
        || returnsPermit(insertion)
        || givesBack(insertion);
  }

  /** The call is made only while the queue is empty, or as a comparison of its size allows. */
  private boolean dependsOnFill(Call call, Value queue) {
    Flow flow = call.body().flow();
    return flow.isGuarded(
            call,
            (truth, holds) ->
                holds
                    ? isAnswer(truth.value(), queue, "isEmpty")
                    : isAnswer(truth.value(), queue, "size", "poll"))
        || flow.nodes().stream()
            .anyMatch(
                node ->
                    node.test
                        && node.truth != null
                        && node.truth.value() instanceof Value.Opaque comparison
                        && comparison.parts().stream().noneMatch(values::isMaxValue)
                        && Values.derives(comparison, part -> isAnswer(part, queue, "size"))
                        && NormalPaths.decides(node, call));
  }

  /** As in {@code while (queue.size() > 50) queue.poll();} beside the insertion. */
  private boolean makesRoom(Call insertion) {
    Value queue = insertion.receiver();
    return OwnCalls.in(program, insertion.body()).stream()
        .anyMatch(
            call ->
                isAnswer(call.result(), queue, "poll", "remove", "drainTo", "clear")
                    && dependsOnFill(call, queue));
  }

  /** It adds what it took from the queue, or what the queue has lent out and does not hold. */
  private boolean givesBack(Call insertion) {
    Value queue = insertion.receiver();
    Value element = insertion.argument(0);
    return Stream.concat(element.alternatives().stream(), values.origins(element).stream())
            .anyMatch(origin -> isAnswer(origin, queue, "poll", "take"))
        || (insertion
                .body()
                .flow()
                .isGuarded(
                    insertion,
                    (truth, holds) -> !holds && isAnswer(truth.value(), queue, "contains"))
            && uses.calls().stream().anyMatch(QueueBounds::lendsOut));
  }

  private static boolean lendsOut(Call call) {
    return call.target().returnType().equals(Program.OBJECT)
        && Use.ofResult(call).stream().anyMatch(use -> use.step().kind() == Step.Kind.RETURN);
  }

  private boolean isAnswer(Value value, Value queue, String... questions) {
    return value instanceof Value.Result asked
        && Stream.of(questions).anyMatch(asked.call().name()::startsWith)
        && values.same(asked.call().receiver(), queue);
  }

  private boolean needsPermit(Call insertion) {
    Flow flow = insertion.body().flow();
    return flow.isPrecededBy(
            insertion, step -> step instanceof Call call && isOrWraps(call, Role.PERMIT_ACQUIRE))
        || flow.isGuarded(
            insertion,
            (truth, holds) ->
                holds
                    && truth.value() instanceof Value.Result attempt
                    && isOrWraps(attempt.call(), Role.PERMIT_TRY));
  }

  /** A semaphore that starts empty only tells the consumer that there is work. */
  private boolean returnsPermit(Call insertion) {
    return insertion.body().flow().after(insertion).stream()
        .anyMatch(
            step ->
                step instanceof Call release
                    && program.is(release, Role.PERMIT_RELEASE)
                    && !values.alwaysFrom(
                        release.receiver(),
                        made -> Objects.equals(values.number(made.argument(0)), 0L)));
  }

  private boolean isOrWraps(Call call, Role role) {
    return program.is(call, role)
        || (program.isOwn(call.target().owner())
            && Callees.of(program).of(call).stream()
                .flatMap(wrapper -> wrapper.calls().stream())
                .anyMatch(inner -> program.is(inner, role)));
  }
}
