package dev.threadlint.checks.rules.spring;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;
import dev.threadlint.checks.analysis.blocking.Blocking;
import dev.threadlint.checks.analysis.spring.RemoteCalls;
import dev.threadlint.checks.analysis.spring.Transactions;
import dev.threadlint.checks.engine.Candidate;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Trigger;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;

/** Reports each call of a transaction that waits, at any depth, for a remote side or a sleep. */
@AutoService(BugChecker.class)
@BugPattern(
    summary = "A transaction holds its connection and row locks during a remote call",
    severity = BugPattern.SeverityLevel.WARNING,
    linkType = BugPattern.LinkType.NONE,
    suppressionAnnotations = {})
public final class RemoteCallInTransaction extends Rule {
  @Override
  protected void check(Unit unit) {
    for (Body body : unit.bodies()) {
      for (Blocking.Blocked blocked : RemoteCalls.of(unit.program()).in(body)) {
        unit.report(
                blocked.call(),
                blocked.call().target().display(),
                blocked.kind().phrase() + " inside a transaction",
                "The transaction keeps its connection and row locks meanwhile. Make the call before"
                    + " the transaction, or after its commit.")
            .via(blocked.chain());
      }
    }
  }

  /** A transaction with such a call. */
  @AutoService(Trigger.class)
  public static final class When implements Trigger {
    @Override
    public boolean fires(Candidate method) {
      return Transactions.of(method.program()).mayOpen(method.method())
          && method.bodies().stream().anyMatch(RemoteCalls.of(method.program())::mayBeIn);
    }
  }
}
