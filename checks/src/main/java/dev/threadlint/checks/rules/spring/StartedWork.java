package dev.threadlint.checks.rules.spring;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.spring.Transactions;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.program.Summaries;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the calls that start work on another thread and go on, themselves or through helpers. */
final class StartedWork {
  private final Program program;
  private final BackgroundWork background;
  private final Summaries<Boolean> starts;

  private StartedWork(Program program) {
    this.program = program;
    this.background = BackgroundWork.of(program);
    this.starts =
        new Summaries<>(
            false, body -> body.calls().stream().anyMatch(this::startsWork), Boolean::logicalOr);
  }

  static StartedWork of(Program program) {
    return program.analysis(StartedWork.class, StartedWork::new);
  }

  /** Whether a call, if it is made in a transaction, starts work before that ends. */
  boolean startsWork(Call call) {
    return (startsItself(call) || codeOf(call).stream().anyMatch(starts::of))
        && !isOutsideTransaction(call);
  }

  /** The calls from such a call down to the one that starts the work, by the shortest way. */
  List<Call> pathFrom(Call first) {
    Deque<List<Call>> open = new ArrayDeque<>(List.of(List.of(first)));
    Set<Body> seen = new HashSet<>();
    while (true) {
      List<Call> path = open.remove();
      Call last = path.get(path.size() - 1);
      if (startsItself(last)) {
        return path;
      }
      for (Body body : codeOf(last)) {
        for (Call call : seen.add(body) ? body.calls() : List.<Call>of()) {
          if (startsWork(call)) {
            open.add(Stream.concat(path.stream(), Stream.of(call)).toList());
          }
        }
      }
    }
  }

  /** Suspected if only some of the implementations that a call may run start work. */
  Evidence agreementAt(Call call) {
    return Evidence.shownIf(
        helpersOf(call).stream().noneMatch(starts::of)
            || helpersOf(call).stream().allMatch(starts::of),
        "only some implementations of " + call.target().display() + " start work");
  }

  private List<Body> codeOf(Call call) {
    List<Body> code = new ArrayList<>(helpersOf(call));
    code.addAll(Callbacks.of(program).runNow(call));
    return code;
  }

  /** A method that declares a transaction answers for itself. */
  private List<Body> helpersOf(Call call) {
    return program.isOwn(call.target().owner())
            && !background.startsWork(call)
            && !Transactions.of(program).entersOwn(call)
        ? Callees.of(program).of(call)
        : List.of();
  }

  private boolean startsItself(Call call) {
    return background.startsWork(call) && !continuesOwnWork(call) && !background.isAwaited(call);
  }

  /** As the second stage does in {@code runAsync(a).thenRunAsync(b)}. */
  private boolean continuesOwnWork(Call stage) {
    Call earlier = stage.hasReceiver() ? Values.callOf(stage.receiver()) : null;
    while (earlier != null && !background.startsWork(earlier)) {
      earlier = earlier.hasReceiver() ? Values.callOf(earlier.receiver()) : null;
    }
    return earlier != null;
  }

  /**
   * As in the other branch of {@code if (isSynchronizationActive()) registerSynchronization(…)}.
   */
  private boolean isOutsideTransaction(Call call) {
    Predicate<Call> asks = test -> program.is(test, Role.TRANSACTION_TEST);
    return call.body().calls().stream().anyMatch(asks)
        && call.body()
            .flow()
            .isGuarded(
                call,
                (truth, holds) ->
                    !holds && truth.value() instanceof Value.Result test && asks.test(test.call()));
  }
}
