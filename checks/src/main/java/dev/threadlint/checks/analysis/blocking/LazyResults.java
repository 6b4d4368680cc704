package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.analysis.calls.Callbacks;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;

/** Streams, iterables and functions that do their work only as they are read or called. */
final class LazyResults {
  private LazyResults() {}

  /** Whether a call gives one, and its body does neither. */
  static boolean isUnread(Program program, Call call) {
    if (!program.is(call, Role.LAZY_RESULT)) {
      return false;
    } else if (call.target().returnType().equals("java/util/stream/Stream")) {
      return Callbacks.of(program).terminalOf(call) == null;
    }
    for (Call use : call.body().calls()) {
      int position = use.target().parameterTypes().indexOf("java/lang/Iterable");
      Value read = position < 0 ? use.receiver() : use.argument(position);
      if (read.alternatives().contains(call.result())) {
        return false;
      }
    }
    return true;
  }
}
