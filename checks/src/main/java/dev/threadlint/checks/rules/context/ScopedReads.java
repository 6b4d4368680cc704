package dev.threadlint.checks.rules.context;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.analysis.reach.Region;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What a task does about a scoped value that it reads. A binding lasts for one call, so only a read
 * within that call has the value.
 *
 * <pre>{@code
 * var carrier = ScopedValue.where(USER, USER.get());
 * pool.execute(() -> carrier.run(() -> audit(USER.get())));
 * }</pre>
 */
final class ScopedReads {
  private ScopedReads() {}

  /**
   * Whether a read, or a call on the way to it, is inside a binding.
   *
   * @param calls those {@link #within} the task
   */
  static boolean isBound(Program program, Access read, Body task, List<Call> calls) {
    for (Access step = read; step != null; step = step.inner()) {
      Body body = step.call().body();
      List<Call> around = step.equals(read) ? calls : body.outermost().calls();
      for (Call call : body.equals(task) ? List.<Call>of() : around) {
        if (binds(program, call, read.slot())
            && !call.body().equals(body)
            && within(program, List.of(call)).stream()
                .anyMatch(inner -> inner.body().equals(body))) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * These calls, and those that share their bindings: of callbacks that run at once, and of forks.
   */
  static List<Call> within(Program program, List<Call> calls) {
    Set<Call> all = new LinkedHashSet<>();
    Deque<List<Call>> open = new ArrayDeque<>(List.of(calls));
    while (!open.isEmpty()) {
      for (Region.Member member : Region.of(program, open.remove())) {
        Call call = member.call();
        if (all.add(call)
            && program.roles(call).labels(Role.PROPAGATES_CONTEXT).contains("scoped")) {
          Callbacks.of(program).submitted(call).stream()
              .filter(fork -> Region.isWrittenAt(call, fork))
              .forEach(fork -> open.add(fork.calls()));
        }
      }
    }
    return List.copyOf(all);
  }

  private static boolean binds(Program program, Call call, Slot slot) {
    return is(program, call, "run")
        ? mayHold(program, call.receiver(), slot)
        : Accesses.of(program).writes(call, slot);
  }

  /** A carrier that was made out of sight is trusted. */
  private static boolean mayHold(Program program, Value carrier, Slot slot) {
    for (Value option : carrier.alternatives()) {
      Call where = Values.callOf(option);
      if (where == null
          || !is(program, where, "bind")
          || Accesses.of(program).writes(where, slot)
          || !(Slot.of(program, where.argument(0)).variable() instanceof Value.Field)
          || (where.hasReceiver() && mayHold(program, where.receiver(), slot))) {
        return true;
      }
    }
    return false;
  }

  /** Whether a call is {@code orElse}, or is made only where {@code isBound} holds. */
  static boolean allowsForNone(Program program, Call call) {
    return is(program, call, "optional")
        || call.body()
            .flow()
            .isGuarded(
                call,
                (truth, holds) ->
                    holds
                        && truth.value() instanceof Value.Result test
                        && is(program, test.call(), "test"));
  }

  private static boolean is(Program program, Call call, String label) {
    return program.roles(call).label(Role.SCOPED_VALUE).equals(label);
  }
}
