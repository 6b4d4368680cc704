package dev.threadlint.checks.rules.spring;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.calls.Hops;
import dev.threadlint.checks.analysis.spring.DatabaseWrites;
import dev.threadlint.checks.analysis.spring.Transaction;
import dev.threadlint.checks.analysis.spring.Transactions;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reports background work that starts inside a transaction, and so races with its commit. */
public final class AsyncBeforeCommit implements Rule {
  @Override
  public void check(Unit unit) {
    if (unit.program().library().isPresent(Role.TRANSACTIONAL)) {
      for (Body body : unit.bodies()) {
        if (mayCommitChanges(unit.program(), body)) {
          check(unit, body, body, new HashSet<>());
        }
      }
    }
  }

  /**
   * Checks the code of a transaction, or a callback that is written in it and runs at once.
   *
   * @param seen the callbacks and tasks so far; a task that two branches submit is one fault
   */
  private static void check(Unit unit, Body transaction, Body body, Set<Object> seen) {
    Program program = unit.program();
    for (Call call : body.calls()) {
      List<Body> callbacks = new ArrayList<>(Callbacks.of(program).runNow(call));
      callbacks.removeIf(callback -> !isWrittenIn(program, callback, transaction));
      for (Body callback : callbacks) {
        if (seen.add(callback) && !Transactions.of(program).opens(callback)) {
          check(unit, transaction, callback, seen);
        }
      }
      StartedWork work = StartedWork.of(program);
      if (work.startsWork(call)
          && (!program.is(call, Role.SUBMITS_TASK)
              || call.argument(0) instanceof Value.Constant
              || seen.add(call.argument(0)))) {
        List<Call> path = work.pathFrom(call);
        if (path.size() == 1 || !callbacks.contains(path.get(1).body())) {
          report(unit, transaction, path);
        }
      }
    }
  }

  private static boolean isWrittenIn(Program program, Body callback, Body transaction) {
    Body outer = Tasks.of(program).outerOf(callback);
    return outer != null && outer.method().equals(transaction.method());
  }

  private static void report(Unit unit, Body transaction, List<Call> path) {
    String name = path.get(0).target().display();
    Fault fault =
        unit.report(
                path.get(0),
                name,
                name + " starts background work before the transaction commits",
                "The work may not see this transaction's rows, and runs even after a rollback."
                    + " Start it from a @TransactionalEventListener or an afterCommit callback.")
            .restsOn(
                Evidence.shownIf(
                    // A beforeCommit callback is there for the writes of another method.
                    Transactions.of(unit.program()).precedesCommit(transaction.method())
                        || DatabaseWrites.of(unit.program()).in(transaction) > 0,
                    "nothing shows that the transaction writes"));
    List<Hop> chain = new ArrayList<>();
    for (Call call : path) {
      fault.restsOn(StartedWork.of(unit.program()).agreementAt(call));
      chain.add(Hops.at(call));
    }
    chain.remove(0);
    chain.add(new Hop(path.get(path.size() - 1).target().display(), null, 0));
    fault.via(chain);
  }

  private static boolean mayCommitChanges(Program program, Body body) {
    Transactions transactions = Transactions.of(program);
    if (!transactions.opens(body)) {
      return false;
    }
    Transaction declared = body.isLambda() ? null : transactions.declaredBy(body.method());
    return declared == null
        || transactions.precedesCommit(body.method())
        || (!declared.readOnly()
            && program.library().labels(body.method(), Role.AFTER_COMMIT).isEmpty());
  }
}
