package dev.threadlint.checks.rules.pools;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.threadlint.checks.analysis.pools.Growth;
import dev.threadlint.checks.analysis.pools.Pools;
import dev.threadlint.checks.analysis.pools.ThreadFactories;
import dev.threadlint.checks.engine.Candidate;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Trigger;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.program.Program;

/** Reports pools whose threads get default names. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "A pool has no thread factory or name prefix",
    severity = BugPattern.SeverityLevel.WARNING,
    linkType = BugPattern.LinkType.NONE,
    suppressionAnnotations = {})
public final class UnnamedThreads extends Rule {
  @Override
  protected void check(Unit unit) {
    for (Call call : unit.calls()) {
      if (ThreadFactories.leavesUnnamed(unit.program(), call)) {
        String pool = Places.name(call, unit);
        unit.report(
            Places.of(call, unit),
            pool,
            pool + " does not name its threads",
            "Thread dumps and logs will not say whose they are. Give the pool a thread factory or a"
                + " prefix that names its work.");
      }
    }
  }

  /** The making of a pool with no names. */
  @AutoService(Trigger.class)
  public static final class When implements Trigger {
    @Override
    public boolean fires(Candidate method) {
      Program program = method.program();
      return method.calls(
              call -> Pools.mayMake(program, call) || Growth.dependsOnSetUp(program, call))
          && method.anyCall(call -> ThreadFactories.leavesUnnamed(program, call));
    }
  }
}
