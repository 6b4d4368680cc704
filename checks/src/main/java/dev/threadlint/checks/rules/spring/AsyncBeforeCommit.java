package dev.threadlint.checks.rules.spring;

import dev.threadlint.checks.analysis.reach.Region;
import dev.threadlint.checks.analysis.spring.Transaction;
import dev.threadlint.checks.analysis.spring.Transactions;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reports background work that starts inside a transaction, and so races with its commit. */
public final class AsyncBeforeCommit implements Rule {
  @Override
  public void check(Unit unit) {
    for (Body body : unit.bodies()) {
      Set<Value> tasks = new HashSet<>();
      for (Call call : startsIn(unit.program(), body)) {
        // One task that several branches submit in their own ways is one fault.
        if (unit.program().is(call, Role.SUBMITS_TASK)
            && !(call.argument(0) instanceof Value.Constant)
            && !tasks.add(call.argument(0))) {
          continue;
        }
        unit.report(
                call,
                call.target().display(),
                call.target().display() + " starts background work before the transaction commits",
                "The work may not see this transaction's rows, and runs even after a rollback."
                    + " Start it from a @TransactionalEventListener or an afterCommit callback.")
            .via(StartedWork.of(unit.program()).chainOf(call));
      }
    }
  }

  private static List<Call> startsIn(Program program, Body body) {
    Transactions transactions = Transactions.of(program);
    if (!transactions.opens(body)) {
      return List.of();
    }
    Transaction declared = body.isLambda() ? null : transactions.declaredBy(body.method());
    if (declared != null
        && (declared.readOnly()
            || !program.library().labels(body.method(), Role.AFTER_COMMIT).isEmpty())) {
      return List.of();
    }
    return Region.of(program, body.calls()).stream()
        .filter(StartedWork.of(program)::startsWork)
        .map(Region.Member::call)
        .toList();
  }
}
