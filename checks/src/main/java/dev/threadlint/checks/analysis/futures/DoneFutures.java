package dev.threadlint.checks.analysis.futures;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Whether a future is known to be done, so that asking for its result cannot wait. */
public final class DoneFutures {
  /** Through how many helpers in a row a future is followed back. */
  private static final int MAX_HELPERS = 2;

  private final Program program;
  private final Values values;

  private DoneFutures(Program program) {
    this.program = program;
    this.values = Values.of(program);
  }

  public static DoneFutures of(Program program) {
    return program.analysis(DoneFutures.class, DoneFutures::new);
  }

  /** Whether {@code future} is done on every path to {@code at}. */
  public boolean isDone(Value future, Step at) {
    return isDone(future, at, MAX_HELPERS);
  }

  private boolean isDone(Value future, Step at, int helpers) {
    return values.alwaysFrom(future, Role.DONE_FUTURE)
        || isHandedOutDone(future)
        || isAwaited(future, at)
        || isFilteredDone(future)
        || isDoneAroundLambda(future, at.body())
        || isGivenDone(future, helpers);
  }

  /** Whether a helper's callers all hand it a future, or futures, that they know to be done. */
  private boolean isGivenDone(Value future, int helpers) {
    List<Value> origins = helpers == 0 ? List.of() : Stages.originsOfElement(program, future);
    if (origins.size() != 1
        || !(origins.get(0) instanceof Value.Parameter parameter)
        || parameter.body().isLambda()
        || isOpen(parameter.body().method())
        || !program.inModule(parameter.body().method().owner().name())) {
      return false;
    }
    List<Call> callers = Callees.of(program).callersOf(parameter.body().method());
    return !callers.isEmpty()
        && callers.stream()
            .allMatch(call -> isDone(call.argument(parameter.index()), call, helpers - 1));
  }

  private boolean isOpen(MethodInfo method) {
    return (method.isPublic() && method.owner().isPublic())
        || !program.overridden(method).isEmpty();
  }

  /** {@code invokeAll} and a completion service hand out futures only when they are done. */
  private boolean isHandedOutDone(Value future) {
    List<Call> makers = Stages.makersOf(program, future);
    for (Call maker : makers) {
      boolean completed =
          program.isSubtype(maker.target().owner(), "java/util/concurrent/CompletionService")
              && !program.is(maker, Role.SUBMITS_TASK);
      if (!completed && !maker.name().startsWith("invokeAll")) {
        return false;
      }
    }
    return !makers.isEmpty();
  }

  private boolean isAwaited(Value future, Step at) {
    Body body = at.body();
    Predicate<Step> waits = step -> !step.equals(at) && waitsFor(step, future);
    if (body.calls().stream().anyMatch(waits) && body.flow().isPrecededBy(at, waits)) {
      return true;
    }
    return body.calls().stream().anyMatch(call -> tests(call.result(), future))
        && body.flow().isGuarded(at, (truth, holds) -> holds && tests(truth.value(), future));
  }

  private boolean waitsFor(Step step, Value future) {
    return step instanceof Call call
        && (program.is(call, Role.FUTURE_RESULT) || runsInPlace(call))
        && covers(Stages.futureOf(call), future);
  }

  private boolean runsInPlace(Call call) {
    return call.name().equals("run")
        && program.isSubtype(call.target().owner(), "java/util/concurrent/FutureTask");
  }

  private boolean tests(Value condition, Value future) {
    Call test = Values.callOf(condition);
    return test != null && program.is(test, Role.DONE_TEST) && covers(test.receiver(), future);
  }

  /** Whether {@code future} is done once {@code awaited} is. */
  private boolean covers(Value awaited, Value future) {
    if (values.same(awaited, future)) {
      return true;
    }
    Call view = Values.callOf(future);
    if (view != null && view.name().equals("toCompletableFuture")) {
      return covers(awaited, view.receiver());
    }
    Call all = Values.callOf(awaited);
    if (all != null
        && (program.is(all, Role.LIMITS_FUTURE) || all.name().equals("toCompletableFuture"))) {
      return covers(all.receiver(), future);
    }
    if (all == null || !(program.is(all, Role.ALL_OF) || actsAsAllOf(all))) {
      return false;
    }
    Value collection = collectionOf(future);
    for (Value argument : all.arguments()) {

      if (values.same(argument, future)
          || (collection != null && values.same(sourceOf(argument), collection))) {
        return true;
      }
    }
    return false;
  }

  /** A library with futures of its own copies the JDK's name, and a project wraps the method. */
  private boolean actsAsAllOf(Call call) {
    return Stages.isFuture(program, call.target().returnType())
        && (program.isOwn(call.target().owner())
            ? values.alwaysFrom(call.result(), Role.ALL_OF)
            : call.name().equals("allOf"));
  }

  /** The collection or array that a value is an element of, or null. */
  private @Nullable Value collectionOf(Value element) {
    if (element instanceof Value.Opaque opaque) {
      return opaque.parts().isEmpty() ? null : opaque.parts().get(0);
    }
    Call taker =
        element instanceof Value.Parameter parameter
            ? Stages.userOf(parameter.body())
            : Values.callOf(element);
    if (taker != null && taker.name().equals("getValue")) {
      return collectionOf(taker.receiver());
    }
    return taker == null || !taker.hasReceiver() ? null : sourceOf(taker.receiver());
  }

  /** The collection behind a stream, an iterator, a view or a copy of it. */
  private Value sourceOf(Value view) {
    Call call = Values.callOf(view);
    if (call == null || call.operands().isEmpty()) {
      return view;
    }
    Set<String> views =
        Set.of("stream", "iterator", "toArray", "values", "entrySet", "filter", "of", "asList");
    return views.contains(call.name()) ? sourceOf(call.operands().get(0)) : view;
  }

  /** Whether the future is an element of a stream from which unfinished ones were filtered. */
  private boolean isFilteredDone(Value future) {
    Call stage =
        future instanceof Value.Parameter parameter ? Stages.userOf(parameter.body()) : null;
    Call earlier = stage == null ? null : Values.callOf(stage.receiver());
    for (;
        earlier != null && earlier.name().equals("filter");
        earlier = Values.callOf(earlier.receiver())) {
      if (earlier.argument(0) instanceof Value.Lambda test
          && test.body().calls().stream().anyMatch(call -> program.is(call, Role.DONE_TEST))) {
        return true;
      }
    }
    return false;
  }

  /** Whether the body is a lambda that runs where the future is done, or because it is. */
  private boolean isDoneAroundLambda(Value future, Body body) {
    Call user = Stages.userOf(body);
    if (user == null) {
      return false;
    }
    boolean stage =
        program.isSubtype(user.target().owner(), "java/util/concurrent/CompletionStage")
            || (Stages.isFuture(program, user.target().owner())
                && !program.isOwn(user.target().owner())
                && (user.name().startsWith("then") || user.name().equals("whenComplete")));
    if (stage && user.hasReceiver() && !user.name().contains("Either")) {
      for (Value before = user.receiver(); before != null; before = previousStage(before)) {
        if (covers(before, future)) {
          return true;
        }
      }
    }
    return isAwaited(future, user) || isDoneAroundLambda(future, user.body());
  }

  private static @Nullable Value previousStage(Value stage) {
    Call call = Values.callOf(stage);
    return call != null && call.hasReceiver() && call.name().startsWith("then")
        ? call.receiver()
        : null;
  }
}
