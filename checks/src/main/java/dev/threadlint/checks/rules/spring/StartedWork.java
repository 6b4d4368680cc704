package dev.threadlint.checks.rules.spring;

import dev.threadlint.checks.analysis.reach.Effect;
import dev.threadlint.checks.analysis.reach.Goal;
import dev.threadlint.checks.analysis.reach.Reach;
import dev.threadlint.checks.analysis.reach.Region;
import dev.threadlint.checks.analysis.spring.Transactions;
import dev.threadlint.checks.analysis.threads.Handovers;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Hop;
import dev.threadlint.checks.program.Program;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the calls that start work on another thread and go on, themselves or through helpers. */
public final class StartedWork implements Goal {
  private static final Effect STARTS = new Effect("starts", null);

  private final Program program;
  private final Handovers handovers;
  private final Reach reach;

  private StartedWork(Program program) {
    this.program = program;
    this.handovers = Handovers.of(program);
    this.reach = new Reach(program, this);
  }

  public static StartedWork of(Program program) {
    return program.analysis(StartedWork.class, StartedWork::new);
  }

  /** Whether a call of a transaction starts work before the transaction ends. */
  public boolean startsWork(Region.Member member) {
    return !member.effects(reach).isEmpty() && !isOutsideTransaction(member.call());
  }

  /** The chain from such a call down to the hand-over. */
  public List<Hop> chainOf(Call call) {
    return reach.explain(call, STARTS).chain();
  }

  @Override
  public Set<Effect> direct(Call call) {
    boolean starts =
        handovers.startsWork(call)
            && !continuesOwnWork(call)
            && !handovers.isAwaited(call)
            && !isOutsideTransaction(call);
    return starts ? Set.of(STARTS) : Set.of();
  }

  private boolean continuesOwnWork(Call stage) {
    Call earlier = stage.hasReceiver() ? Values.callOf(stage.receiver()) : null;
    while (earlier != null && !handovers.startsWork(earlier)) {
      earlier = earlier.hasReceiver() ? Values.callOf(earlier.receiver()) : null;
    }
    return earlier != null;
  }

  /**
   * As in the other branch of {@code if (isSynchronizationActive()) registerSynchronization(…)}.
   */
  private static boolean isOutsideTransaction(Call call) {
    Predicate<Call> asks =
        test -> test.target().owner().endsWith("/TransactionSynchronizationManager");
    return call.body().calls().stream().anyMatch(asks)
        && call.body()
            .flow()
            .isGuarded(
                call,
                (truth, holds) ->
                    !holds && truth.value() instanceof Value.Result test && asks.test(test.call()));
  }

  /** A method that declares a transaction answers for itself. */
  @Override
  public boolean looksInside(Call call) {
    return program.isOwn(call.target().owner())
        && !handovers.startsWork(call)
        && !Transactions.of(program).entersOwn(call);
  }

  @Override
  public @Nullable Effect leaving(Effect effect, Call call) {
    return isOutsideTransaction(call) ? null : effect;
  }

  @Override
  public boolean isCertain(Effect effect) {
    return true;
  }
}
