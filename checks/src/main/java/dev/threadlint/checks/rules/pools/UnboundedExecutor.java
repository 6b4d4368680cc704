package dev.threadlint.checks.rules.pools;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.threadlint.checks.analysis.pools.Growth;
import dev.threadlint.checks.engine.Candidate;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Trigger;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;

/** Reports pools whose queue or number of threads has no limit. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "A thread pool has no limit on its queue or its threads",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE,
    suppressionAnnotations = {})
public final class UnboundedExecutor extends Rule {
  @Override
  protected void check(Unit unit) {
    for (Call call : unit.calls()) {
      Growth growth = Growth.at(unit.program(), call);
      if (growth != null) {
        String pool = Places.name(call, unit);
        boolean queue = growth == Growth.QUEUE;
        unit.report(
            Places.of(call, unit),
            pool,
            pool + (queue ? " queues tasks without limit" : " starts threads without limit"),
            (queue
                    ? "Under load the backlog grows until the heap is full."
                    : "Under load it starts threads until the JVM can make no more.")
                + " Give the pool a maximum size, a bounded queue and a rejection policy.");
      }
    }
  }

  /** The making of a pool that has no limit. */
  @AutoService(Trigger.class)
  public static final class When implements Trigger {
    @Override
    public boolean fires(Candidate method) {
      Program program = method.program();
      return method.calls(Role.POOL_WITH_UNBOUNDED_QUEUE)
          || method.calls(Role.POOL_WITH_UNBOUNDED_THREADS)
          || (method.calls(call -> Growth.dependsOnSetUp(program, call))
              && method.anyCall(call -> Growth.at(program, call) != null));
    }
  }
}
