package dev.threadlint.checks.rules.spring;

import dev.threadlint.checks.analysis.objects.Escapes;
import dev.threadlint.checks.analysis.spring.Beans;
import dev.threadlint.checks.analysis.threads.EntryPoints;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;

/** Reports a thread that a bean makes and starts. */
public final class UnmanagedThread implements Rule {
  private static final String THREAD = "java/lang/Thread";

  @Override
  public void check(Unit unit) {
    Program program = unit.program();
    for (Call call : unit.calls()) {
      if (call.isNew()
          && program.isSubtype(call.target().owner(), THREAD)
          && Beans.of(program).isBeanCode(call.body().method().owner().name())
          && isStarted(program, call)) {
        unit.report(
                call,
                "new Thread",
                "A bean starts a thread of its own",
                "A burst of calls becomes a burst of threads, and shutdown does not wait for them."
                    + " Hand the work to an injected, bounded executor.")
            .restsOn(EntryPoints.of(program).runsConcurrently(call));
      }
    }
  }

  private static boolean isStarted(Program program, Call creation) {
    Escapes thread = Escapes.ofResult(program, creation);
    if (thread.calls().stream().anyMatch(call -> isStart(program, call))) {
      return true;
    } else if (thread.escapes().isEmpty() || Tasks.of(program).makesShutdownHook(creation)) {
      return false;
    }
    // It may come back out of a list or a stream: threads.forEach(Thread::start).
    for (Body body : creation.body().outermost().withLambdas()) {
      for (Call call : body.calls()) {
        if (isStart(program, call)
            && !(call.receiver() instanceof Value.Result other && other.call().isNew())) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isStart(Program program, Call call) {
    return call.name().equals("start") && program.isSubtype(call.target().owner(), THREAD);
  }
}
