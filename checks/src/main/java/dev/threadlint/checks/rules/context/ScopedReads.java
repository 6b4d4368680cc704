package dev.threadlint.checks.rules.context;

import dev.threadlint.checks.analysis.reach.Region;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;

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
   * @param calls those of the task, and of the callbacks that it runs at once
   */
  static boolean isBound(Program program, Access read, Body task, List<Call> calls) {
    for (Access step = read; step != null; step = step.inner()) {
      Body body = step.call().body();
      List<Call> around = step.equals(read) ? calls : body.outermost().calls();
      for (Call call : body.equals(task) ? List.<Call>of() : around) {
        if (binds(program, call, read.slot())
            && !call.body().equals(body)
            && Region.of(program, List.of(call)).stream()
                .anyMatch(member -> member.call().body().equals(body))) {
          return true;
        }
      }
    }
    return false;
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
