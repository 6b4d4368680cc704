package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;

/** Tells the waits for an asynchronous HTTP client, as in {@code client.send(request).block()}. */
final class AwaitedCalls {
  private static final int MOST_STAGES = 24;

  private AwaitedCalls() {}

  static boolean awaitsHttp(Program program, Call call) {
    return (program.is(call, Role.WAIT) || program.is(call, Role.FUTURE_RESULT))
        && !LazyResults.isUnread(program, call)
        && isStartedHere(program, sourceOf(call), MOST_STAGES);
  }

  /** What a field keeps may have arrived long ago. */
  private static boolean isStartedHere(Program program, Value awaited, int stages) {
    Values values = Values.of(program);
    return stages > 0
        && !(values.simplify(awaited) instanceof Value.Field)
        && values.alwaysFrom(
            awaited,
            stage ->
                program.is(stage, Role.ASYNC_HTTP_CALL)
                    || (!program.isOwn(stage.target().owner())
                        && isStartedHere(program, sourceOf(stage), stages - 1)));
  }

  private static Value sourceOf(Call stage) {
    return stage.hasReceiver() ? stage.receiver() : stage.argument(0);
  }
}
