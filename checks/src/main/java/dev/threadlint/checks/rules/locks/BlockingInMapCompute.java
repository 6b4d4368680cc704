package dev.threadlint.checks.rules.locks;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.threadlint.checks.analysis.blocking.Blocking;
import dev.threadlint.checks.analysis.collections.ConcurrentMaps;
import dev.threadlint.checks.engine.Candidate;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Trigger;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;

/** Reports each call that blocks in a function which a concurrent map runs under its own lock. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "A function blocks while a concurrent map holds a lock for it",
    severity = BugPattern.SeverityLevel.WARNING,
    linkType = BugPattern.LinkType.NONE,
    suppressionAnnotations = {})
public final class BlockingInMapCompute extends Rule {
  @Override
  protected void check(Unit unit) {
    for (Call call : unit.calls(Role.RUNS_NOW)) {
      if (ConcurrentMaps.computesUnderLock(unit.program(), call)) {
        BlockingReport.inFunctionsOf(
            unit,
            List.of(call),
            "inside " + call.name() + " of '" + Receivers.nameOf(call) + "'",
            "The map holds a lock meanwhile, so writers of other keys wait too. Load first, then"
                + " putIfAbsent, or store a future.");
      }
    }
  }

  /** Such a function that can block. */
  @AutoService(Trigger.class)
  public static final class When implements Trigger {
    @Override
    public boolean fires(Candidate method) {
      Program program = method.program();
      return method.calls(Role.RUNS_NOW)
          && method.calls(ConcurrentMaps::isCompute)
          && method.anyCall(
              call ->
                  ConcurrentMaps.computesUnderLock(program, call)
                      && Blocking.of(program).mayBlock(call));
    }
  }
}
