package dev.threadlint.checks.rules.locks;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.threadlint.checks.analysis.exits.Leak;
import dev.threadlint.checks.analysis.locks.Locks;
import dev.threadlint.checks.analysis.locks.TracedLock;
import dev.threadlint.checks.engine.Candidate;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Trigger;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.program.Program;
import dev.threadlint.checks.rules.fixes.FinallyFix;
import java.util.List;

/** Reports an acquisition that a return or an exception can leave held. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "A lock can stay held after a return or an exception",
    severity = BugPattern.SeverityLevel.ERROR,
    linkType = BugPattern.LinkType.NONE,
    suppressionAnnotations = {})
public final class UnlockOutsideFinally extends Rule {
  @Override
  protected void check(Unit unit) {
    Program program = unit.program();
    for (Body body : unit.bodies()) {
      for (TracedLock lock : Locks.of(program).tracedIn(body)) {
        lock.trace()
            .leaksByAcquisition()
            .forEach(
                (acquisition, leaks) -> {
                  if (!new HandOver(program, lock, acquisition).explains(leaks)) {
                    report(unit, lock, leaks.get(0));
                  }
                });
      }
    }
  }

  private static void report(Unit unit, TracedLock lock, Leak leak) {
    String name = lock.use().describe();
    List<Call> releases = lock.releases();
    unit.report(
            leak.acquisition(),
            name,
            releases.isEmpty()
                ? "'" + name + "' is never unlocked here"
                : "'" + name + "' stays locked when " + leak.describe(),
            "Every thread that needs it then waits for ever. Start a try block right after the"
                + " acquisition, and unlock in its finally.")
        .related(leak.cause())
        .fix(
            releases.size() == 1
                ? FinallyFix.around(unit, leak.acquisition(), releases.get(0))
                : List.of());
  }

  /** Any acquisition. */
  @AutoService(Trigger.class)
  public static final class When implements Trigger {
    @Override
    public boolean fires(Candidate method) {
      return Locks.of(method.program()).mayAcquireIn(method.method());
    }
  }
}
