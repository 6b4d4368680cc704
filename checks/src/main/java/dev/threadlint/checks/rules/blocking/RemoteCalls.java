package dev.threadlint.checks.rules.blocking;

import dev.threadlint.checks.analysis.blocking.Block;
import dev.threadlint.checks.analysis.blocking.Blocking;
import dev.threadlint.checks.analysis.reach.Odds;
import dev.threadlint.checks.analysis.spring.Transactions;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.program.Program;
import java.util.List;
import java.util.Map;

/** The HTTP calls, messaging and sleeps that a transaction waits for. */
public final class RemoteCalls {
  /** A transaction covers far more code than a monitor does, so fewer conditions are allowed. */
  private static final int REMOTE = 5 * Odds.EVEN - 1;

  /**
   * A sleep behind more than the loop, catch and test of a retry is a throttle, or deep in some
   * recovery.
   */
  private static final int SLEEP = Odds.LIKELY + Odds.FAILURE + Odds.EVEN;

  private final Program program;
  private final Blocking blocking;

  private RemoteCalls(Program program) {
    this.program = program;

    this.blocking =
        Blocking.only(
            program, Map.of(Block.HTTP, REMOTE, Block.MESSAGING, REMOTE, Block.SLEEP, SLEEP));
  }

  public static RemoteCalls of(Program program) {
    return program.analysis(RemoteCalls.class, RemoteCalls::new);
  }

  /** Whether {@link #in} could find any; for triggers. */
  public boolean mayBeIn(Body body) {
    return Transactions.of(program).opens(body)
        && body.calls().stream().anyMatch(blocking::mayBlock);
  }

  /** Those of the transaction that a body opens. A callee that declares one answers for itself. */
  public List<Blocking.Blocked> in(Body body) {
    Transactions transactions = Transactions.of(program);
    if (!transactions.opens(body)) {
      return List.of();
    }
    // A channel or session that is bound to the transaction takes part in it.
    boolean enlisted =
        body.calls().stream().anyMatch(call -> call.name().startsWith("bindResource"));
    return blocking.among(body.calls(), (member, effect) -> true).stream()
        .filter(
            blocked ->
                blocked.kind() != Block.MESSAGING || !(enlisted || namesTransaction(blocked)))
        .filter(blocked -> !transactions.entersOwn(blocked.call()))
        .toList();
  }

  /** As Kafka's {@code sendOffsetsToTransaction}, which only a transaction can call. */
  private static boolean namesTransaction(Blocking.Blocked blocked) {
    String last = blocked.chain().get(blocked.chain().size() - 1).method();
    return last.endsWith("Transaction");
  }
}
