package dev.threadlint.checks.analysis.spring;

import dev.threadlint.checks.analysis.blocking.Block;
import dev.threadlint.checks.analysis.blocking.Blocking;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.program.Program;
import java.util.EnumSet;
import java.util.List;

/** The HTTP calls, messaging and sleeps that a transaction waits for. */
public final class RemoteCalls {
  private final Program program;
  private final Blocking blocking;
  private final LikelyPaths likely;

  private RemoteCalls(Program program) {
    this.program = program;
    this.likely = new LikelyPaths(program);
    this.blocking = new Blocking(program, EnumSet.of(Block.HTTP, Block.MESSAGING, Block.SLEEP));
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
        .filter(blocked -> !(enlisted && blocked.kind() == Block.MESSAGING))
        .filter(
            blocked -> !transactions.entersOwn(blocked.call()) && likely.leadFrom(blocked.call()))
        .toList();
  }
}
