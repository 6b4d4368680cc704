package dev.threadlint.checks.rules.pools;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.threadlint.checks.analysis.pools.Ownership;
import dev.threadlint.checks.engine.Candidate;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Trigger;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.model.Role;

/** Reports pools that nothing can ever shut down. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "An executor is never shut down",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE,
    suppressionAnnotations = {})
public final class ExecutorLeak extends Rule {
  @Override
  protected void check(Unit unit) {
    for (Call call : unit.calls()) {
      Ownership.Abandoned pool = Ownership.of(unit.program()).abandoned(call);
      if (pool == null) {
        continue;
      }
      String name = Places.name(call, unit);
      if (pool.field() == null || pool.closer() == null) {
        unit.report(
            call,
            name,
            "the pool from " + name + " is never shut down",
            "Each call leaves its threads behind. Shut the pool down in a finally block, or share one that has an owner.");
      } else {
        String closer = pool.closer().ref().display();
        unit.report(
            call,
            pool.field().name(),
            "the pool in "
                + pool.field().name()
                + " is not shut down by "
                + closer
                + " or anything else",
            "Its threads outlive their owner. Shut the pool down in " + closer + ".");
      }
    }
  }

  /** The making of a pool that is abandoned. */
  @AutoService(Trigger.class)
  public static final class When implements Trigger {
    @Override
    public boolean fires(Candidate method) {
      Ownership ownership = Ownership.of(method.program());
      return (method.calls(Role.CREATES_POOL) || method.calls(ownership::givesExecutor))
          && method.anyCall(call -> ownership.abandoned(call) != null);
    }
  }
}
