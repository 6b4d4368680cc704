package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.blocking.Block;
import dev.threadlint.checks.analysis.blocking.Blocking;
import dev.threadlint.checks.analysis.spring.Transactions;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.EnumSet;

/** Reports each call of a transaction that waits, at any depth, for a remote side or a sleep. */
public final class RemoteCallInTransaction implements Rule {
  /** The search for the kinds of blocking that are no part of a transaction's own work. */
  private record RemoteCalls(Blocking search) {
    RemoteCalls(Program program) {
      this(new Blocking(program, EnumSet.of(Block.HTTP, Block.MESSAGING, Block.SLEEP)));
    }
  }

  @Override
  public void check(Unit unit) {
    for (Body body : unit.bodies()) {
      if (Transactions.of(unit.program()).opens(body)) {
        check(unit, body);
      }
    }
  }

  private static void check(Unit unit, Body body) {
    Program program = unit.program();
    Blocking search = program.analysis(RemoteCalls.class, RemoteCalls::new).search;
    boolean joined =
        body.calls().stream().anyMatch(call -> program.is(call, Role.JOINS_TRANSACTION));
    for (Blocking.Blocked blocked : search.among(body.calls(), search::holdsOthersUp)) {
      boolean takesPart =
          blocked.kind() == Block.MESSAGING
              && (joined || program.is(blocked.last(), Role.JOINS_TRANSACTION));
      // A callee that declares a transaction answers for itself.
      if (!takesPart && !Transactions.of(program).entersOwn(blocked.call())) {
        BlockingReport.of(
                unit,
                blocked,
                "inside a transaction",
                "The transaction keeps its connection and row locks meanwhile. Make the call before"
                    + " the transaction, or after its commit.")
            .causedAt(BlockingReport.placeOf(body));
      }
    }
  }
}
