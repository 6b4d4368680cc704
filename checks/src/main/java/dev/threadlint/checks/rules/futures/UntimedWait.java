package dev.threadlint.checks.rules.futures;

import dev.threadlint.checks.analysis.calls.Throwing;
import dev.threadlint.checks.analysis.flow.NormalPaths;
import dev.threadlint.checks.analysis.futures.Stages;
import dev.threadlint.checks.analysis.objects.Escapes;
import dev.threadlint.checks.analysis.threads.EntryPoints;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Whether a wait with no time limit is this code's own choice, can last, and holds anyone up. */
final class UntimedWait {
  private final Program program;
  private final Values values;
  private final Call wait;
  private final Body body;

  UntimedWait(Program program, Call wait) {
    this.program = program;
    this.values = Values.of(program);
    this.wait = wait;
    this.body = wait.body();
  }

  Evidence evidence() {
    if (isOfferedToCallers() || hasTimedForm() || dependsOnSetting()) {
      return Evidence.suspected("its caller or a setting chooses to wait with no limit");
    } else if (isOfUnreadCode()) {
      return Evidence.suspected("the code that makes the future may have a time limit of its own");
    } else if (followsEnd() || takesLock() || isSignalledAtOnce()) {
      return Evidence.suspected("nothing shows that the other side can hang");
    } else if (!program.is(wait, Role.FUTURE_RESULT) && Tasks.of(program).hasOwnThread(body)) {
      return Evidence.suspected("it is on a thread of its own, which no pool or caller needs");
    }
    return EntryPoints.of(program).runsConcurrently(wait);
  }

  /** The method implements a wait, or is only one: {@code void awaitReady() { ready.await(); }}. */
  private boolean isOfferedToCallers() {
    MethodInfo method = body.method();
    Set<String> types = program.supertypes(method.owner().name());
    return program.library().roles(method.ref()).has(Role.UNTIMED_WAIT)
        || (!body.isLambda()
            && !method.isPrivate()
            && (types.contains(Stages.FUTURE)
                || types.contains("java/util/concurrent/BlockingQueue")
                || (wait.receiver() instanceof Value.Field
                    && body.calls().stream().noneMatch(this::isOtherWork))));
  }

  private boolean isOtherWork(Call call) {
    return !call.equals(wait) && Throwing.of(program).canThrow(call);
  }

  /** Another branch, or an overload, makes the same wait with a limit that it is given. */
  private boolean hasTimedForm() {
    MethodInfo method = body.method();
    for (MethodInfo form :
        Objects.requireNonNull(program.type(method.owner().name())).methods(method.name())) {
      boolean same = form.ref().equals(method.ref());
      Body code = same ? body : form.body();
      for (Call other : code == null ? List.<Call>of() : code.calls()) {
        if (isTimedTwin(other) && (!same || NormalPaths.areAlternatives(other, wait))) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean isTimedTwin(Call other) {
    return other.target().owner().equals(wait.target().owner())
        && (program.is(other, Role.PERMIT_TRY)
            || (other.name().equals(wait.name())
                && other.target().parameterTypes().contains("J")
                && !(other.argument(0) instanceof Value.Constant)));
  }

  /** As in {@code if (millis == 0)} or {@code if (pause != null) pause.await();}. */
  private boolean dependsOnSetting() {
    return body.flow()
        .isGuarded(
            wait,
            (truth, holds) ->
                holds
                    ? truth.value() instanceof Value.Field
                        && truth.value().equals(wait.receiver())
                        && !program.is(wait, Role.FUTURE_RESULT)
                    : Values.isPath(truth.value())
                        && Set.of("I", "J").contains(truth.value().type()));
  }

  /** A library's client or an interface made the future, or it is not of a modelled kind. */
  private boolean isOfUnreadCode() {
    return program.is(wait, Role.FUTURE_RESULT)
        && (program.isOwn(wait.target().owner())
            || values.origins(Stages.futureOf(wait)).stream()
                .anyMatch(
                    origin ->
                        origin instanceof Value.Result made
                            && (!program.isJdk(made.call().target().owner())
                                || made.call().target().owner().startsWith("java/nio/"))
                            && !program.is(made.call(), Role.SUBMITS_TASK)));
  }

  /** A process that was killed ends at once, and so do the readers of one that has ended. */
  private boolean followsEnd() {
    return body.flow()
        .isPrecededBy(
            wait,
            step ->
                step instanceof Call call
                    && call.target().owner().equals("java/lang/Process")
                    && (call.name().equals("destroyForcibly") || call.name().equals("waitFor")));
  }

  /** A latch that a task counts down before it does anything that could block or fail. */
  private boolean isSignalledAtOnce() {
    List<Call> signals = new ArrayList<>();
    if (wait.receiver() instanceof Value.Field latch) {
      signals.addAll(Escapes.ofField(program, latch).calls());
    }
    signals.removeIf(call -> !program.is(call, Role.COUNT_DOWN));
    return !signals.isEmpty()
        && signals.stream()
            .allMatch(
                signal ->
                    Tasks.of(program).isTask(signal.body())
                        && !signal.body().flow().canReturnWithout(signal)
                        && signal.body().calls().stream()
                            .filter(call -> call.index() < signal.index())
                            .noneMatch(Throwing.of(program)::canThrow));
  }

  /** A semaphore of one permit needs a limit no more than a {@code Lock} does. */
  private boolean takesLock() {
    return program.is(wait, Role.PERMIT_ACQUIRE)
        && values.alwaysFrom(
            wait.receiver(), made -> Objects.equals(values.number(made.argument(0)), 1L));
  }
}
