package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.blocking.Blocking;
import dev.threadlint.checks.analysis.pools.VirtualTasks;
import dev.threadlint.checks.analysis.proxies.Advice;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.catalog.Option;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;

/** Reports a virtual thread for each element or message whose task calls a remote side freely. */
public final class UnlimitedFanOut implements Rule {
  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    VirtualTasks virtual = VirtualTasks.of(program);
    for (Call call : unit.calls()) {
      if (maySubmit(program, call) && virtual.startsWithoutLimit(call)) {
        check(unit, call, Evidence.SHOWN);
      } else if (unit.settings().has(Option.VIRTUAL_THREADS) && virtual.usesBootsExecutor(call)) {
        check(unit, call, Evidence.suspected("Spring's configuration may limit its executor"));
      }
    }
  }

  private static boolean maySubmit(Program program, Call call) {
    return program.is(call, Role.SUBMITS_TASK)
        || (program.isOwn(call.target().owner())
            && (call.body().method().outline().writesCode()
                || Advice.of(program).leavesThread(call)));
  }

  /** The tasks of a batch are the lambdas of its method that are collected for it. */
  private static List<Body> tasksOf(Program program, Call submission) {
    if (!Repetitions.isBatch(program, submission)) {
      return VirtualTasks.of(program).tasksOf(submission);
    }
    List<Body> tasks = submission.body().outermost().withLambdas();
    tasks.removeIf(task -> !Tasks.of(program).submittersOf(task).contains(submission));
    return tasks;
  }

  private static void check(Unit unit, Call submission, Evidence unlimited) {
    Program program = unit.program();
    Throttles throttles = Throttles.of(program);
    if (throttles.wrapsTask(submission)) {
      return;
    }
    for (Body task : tasksOf(program, submission)) {
      Repetitions.Source source = new Repetitions(program, submission, task).source();
      Blocking.Blocked remote = source == null ? null : throttles.unlimitedCallIn(task);
      if (source != null && remote != null) {
        unit.report(
                submission,
                submission.target().display(),
                remote.kind().phrase()
                    + " from a new virtual thread for each "
                    + source.unit()
                    + ", with no limit",
                "No pool holds these tasks back, so they all ask at once, and run out of connections"
                    + " or flood the other side. Take a Semaphore's permit around the call.")
            .via(remote.chain())
            .restsOn(remote.evidence())
            .restsOn(source.evidence())
            .restsOn(unlimited);
        return;
      }
    }
  }
}
