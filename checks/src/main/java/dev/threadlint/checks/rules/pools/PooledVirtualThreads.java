package dev.threadlint.checks.rules.pools;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.threadlint.checks.analysis.pools.Creation;
import dev.threadlint.checks.analysis.pools.Pools;
import dev.threadlint.checks.analysis.pools.ThreadFactories;
import dev.threadlint.checks.engine.Candidate;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Trigger;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;

/** Reports pools that reuse virtual threads. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "A thread pool is given a virtual-thread factory",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE,
    suppressionAnnotations = {})
public final class PooledVirtualThreads extends Rule {
  @Override
  protected void check(Unit unit) {
    for (Call call : unit.calls()) {
      if (ThreadFactories.poolsVirtualThreads(unit.program(), call)) {
        String pool = Places.name(call, unit);
        unit.report(
            Places.of(call, unit),
            pool,
            pool + " pools virtual threads",
            "Tasks still share workers and their thread locals, so nothing is gained. Start one virtual"
                + " thread for each task, and keep any limit as a Semaphore.");
      }
    }
  }

  /** The making of a pool of virtual threads. */
  @AutoService(Trigger.class)
  public static final class When implements Trigger {
    @Override
    public boolean fires(Candidate method) {
      Program program = method.program();
      return (method.calls(Role.CREATES_POOL)
              || method.calls(call -> Creation.constructs(program, call, Pools.EXECUTOR)))
          && method.anyCall(call -> ThreadFactories.poolsVirtualThreads(program, call));
    }
  }
}
