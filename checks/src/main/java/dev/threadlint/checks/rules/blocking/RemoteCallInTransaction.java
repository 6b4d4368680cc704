package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.blocking.Blocking;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;

/** Reports each call of a transaction that waits, at any depth, for a remote side or a sleep. */
public final class RemoteCallInTransaction implements Rule {
  @Override
  public void check(Unit unit) {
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
}
