package dev.threadlint.checks.rules.futures;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.calls.Throwing;
import dev.threadlint.checks.analysis.pools.Pools;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.Flow;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.program.Program;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the exception that can leave a task, as {@link Throwing} judges its calls. */
final class TaskFailures {
  private final Program program;
  private final Throwing throwing;
  private final Tasks tasks;
  private final Values values;

  TaskFailures(Program program) {
    this.program = program;
    this.throwing = Throwing.of(program);
    this.tasks = Tasks.of(program);
    this.values = Values.of(program);
  }

  /** How the task that a call is given can fail; null if it cannot, or its code is unknown. */
  @Nullable Failure ofTaskOf(Call call) {
    Value task = values.origins(tasks.argumentOf(call)).get(0);
    Failure failure = null;
    for (Body body : tasks.givenTo(call)) {
      failure = Failure.better(failure, of(body, task));
    }
    return failure;
  }

  /** How a body, run as a method of {@code self}, can fail; null if it cannot. */
  @Nullable Failure of(Body body, Value self) {
    Flow flow = body.flow();
    if (flow.canFail(call -> false)) {
      return new Failure("it has a throw that nothing catches", Evidence.SHOWN);
    }
    boolean rethrows = body.steps(Step.Kind.THROW).stream().anyMatch(flow::isHandler);
    Failure failure = null;
    for (Call call : body.calls()) {
      // A call in a handler or a finally block only follows another failure, or tidies up.
      if (!call.site().inFinally() && throwing.canThrow(call) && flow.canFail(call::equals)) {
        String name = call.target().display();
        Body step = stepOf(self, call);
        if (step == null || throwing.canThrow(step)) {
          Evidence unchecked =
              Evidence.shownIf(
                      rethrows || !throwing.isCaught(call),
                      "the exceptions that " + name + " declares are caught")
                  .and(
                      Evidence.shownIf(
                          !throwing.handlesFailure(call),
                          name + " runs only after a failure that is caught"));
          Evidence thrown = step == null ? throwing.evidence(call) : evidenceOf(step);
          failure =
              Failure.better(failure, new Failure(name + " can throw", unchecked.and(thrown)));
        }
      }
    }
    return failure;
  }

  /** Where the task's class is known, a template method runs that class's step and no other's. */
  private @Nullable Body stepOf(Value task, Call call) {
    return task instanceof Value.Result made
            && made.call().isNew()
            && call.dispatch() == Call.Dispatch.VIRTUAL
            && call.receiver() instanceof Value.This self
            && !self.outer()
        ? Callees.of(program).methodOf(task, call.target())
        : null;
  }

  private Evidence evidenceOf(Body step) {
    Failure failure = of(step, Value.Constant.NULL);
    return failure == null ? Evidence.suspected("nothing shows what throws") : failure.evidence();
  }

  /** Suspected if the executor's class is the project's, and takes a hand in how tasks end. */
  Evidence isUnwatched(Call submission) {
    Value executor = Pools.executorOf(program, submission);
    return Evidence.shownIf(
        executor == null || !Values.derives(executor, part -> watches(part, submission.name())),
        "its executor has code of its own around each task");
  }

  private boolean watches(Value executor, String submit) {
    for (Value origin : values.origins(executor)) {
      Set<String> types = program.supertypes(origin.type());
      for (String name : types.contains(Pools.EXECUTOR) ? types : Set.<String>of()) {
        ClassInfo type = program.isOwn(name) ? program.type(name) : null;
        if (type != null
            && Stream.of(submit, "afterExecute", "decorateTask")
                .anyMatch(method -> !type.methods(method).isEmpty())) {
          return true;
        }
      }
    }
    return false;
  }
}
