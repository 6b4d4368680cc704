package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.threads.ParallelStreams;
import dev.threadlint.checks.analysis.threads.Submissions;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reports a method's own plain collection that several of its tasks, or a parallel stream, change.
 *
 * <pre>{@code
 * List<Price> prices = new ArrayList<>();
 * items.parallelStream().forEach(item -> prices.add(priceOf(item)));
 * }</pre>
 */
final class LocalCollections {
  private final Unit unit;
  private final Program program;
  private final Submissions submissions;

  LocalCollections(Unit unit) {
    this.unit = unit;
    this.program = unit.program();
    this.submissions = new Submissions(program);
  }

  void check() {
    Set<Body> forking = new LinkedHashSet<>();
    for (Role role : List.of(Role.SUBMITS_TASK, Role.PARALLEL_STREAM)) {
      unit.calls(role).forEach(call -> forking.add(call.body().outermost()));
    }
    for (Body method : forking) {
      for (Body body : method.withLambdas()) {
        for (Call call : body.calls()) {
          if (PlainCollections.isMadeBy(program, call)) {
            check(call);
          }
        }
      }
    }
  }

  private void check(Call creation) {
    Protection protection = new Protection(program, /* isStatic= */ false);
    List<Call> earlier = new ArrayList<>();
    for (Access change : Accesses.toResultOf(program, creation)) {
      boolean open =
          change.writes()
              && change.steps().stream().noneMatch(step -> protection.shields(step, true));
      String who = open ? whoRuns(change.step(), creation, protection, earlier) : null;
      if (who != null) {
        unit.report(
                change.step(),
                Names.simple(creation.result().type()),
                "A plain "
                    + Names.simple(creation.result().type())
                    + " is changed with no lock by "
                    + who,
                "Changes that overlap lose entries or corrupt it. Let each task return its result, collect the stream, or use a concurrent collection.")
            .related(creation);
        return;
      }
    }
  }

  /**
   * Goes out from a change to the code that makes the collection.
   *
   * @param earlier the submissions of other tasks that change it; this one's is added
   */
  private @Nullable String whoRuns(
      Step change, Call creation, Protection protection, List<Call> earlier) {
    Tasks tasks = Tasks.of(program);
    Body body = change.body();
    if (body.equals(creation.body()) || protection.shields(change, true)) {
      return null;
    } else if (ParallelStreams.runs(program, body)) {
      return "a parallel stream";
    }
    for (Call submitter : tasks.submittersOf(body)) {
      if (submissions.onlyThreadOf(submitter) == null
          && !program.is(submitter, Role.PERIODIC_TASK)
          && !isLaterStage(submitter)) {
        if (submissions.startsSeveral(submitter, body, creation)
            || earlier.stream().anyMatch(other -> overlap(other, submitter, creation))) {
          return "several tasks";
        }
        earlier.add(submitter);
      }
    }
    for (Step use : body.usesOfLambda()) {
      // A stage of a future runs on the thread that completes it.
      if (use instanceof Call stage
          && isLaterStage(stage)
          && startsOnPool(stage, creation)
          && submissions.startsSeveral(stage, body, creation)) {
        return "the stages of several futures";
      }
    }
    Call runner = body.isLambda() ? Callbacks.of(program).runnerOf(body) : null;
    return runner == null ? null : whoRuns(runner, creation, protection, earlier);
  }

  private boolean isLaterStage(Call call) {
    return call.hasReceiver()
        && program.isSubtype(call.target().owner(), "java/util/concurrent/CompletionStage");
  }

  /** Whether a chain of stages starts anew, on several threads, after the collection is made. */
  private boolean startsOnPool(Call stage, Call creation) {
    Call first = stage;
    while (first != null && isLaterStage(first) && submissions.onlyThreadOf(first) == null) {
      first = Values.callOf(first.receiver());
    }
    return first != null
        && program.is(first, Role.SUBMITS_TASK)
        && submissions.onlyThreadOf(first) == null
        && first.body().equals(stage.body())
        && (!first.body().equals(creation.body()) || submissions.follows(first, first, creation));
  }

  private boolean overlap(Call first, Call second, Call creation) {
    return !first.equals(second)
        && first.body().equals(second.body())
        && submissions.follows(second, first, creation);
  }
}
