package dev.threadlint.checks.analysis.locks;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.facts.Variable;

/** Names locks, latches and maps as the code does, for messages and subjects. */
public final class ReceiverNames {
  private ReceiverNames() {}

  /** What a call is made on: the field, or the local that holds what a call gave. */
  public static String nameOf(Call call) {
    if (call.dispatch() == Call.Dispatch.STATIC
        && !call.target().owner().equals(call.body().method().owner().name())) {
      return Names.simple(call.target().owner());
    }
    Variable local =
        call.hasReceiver() && !(call.receiver() instanceof Value.Field) ? call.variable(0) : null;
    return local != null ? local.name() : Values.describe(call.receiver());
  }

  public static String nameOf(TracedLock lock) {
    LockUse use = lock.use();
    if (!Values.isPath(use.lock())
        && use.source() != LockUse.Source.HELPER
        && use.view().isEmpty()) {
      for (Call call : lock.body().calls()) {
        if (lock.on(call).acquires()) {
          return nameOf(call);
        }
      }
    }
    return use.describe().replace("$lock", "@Locked").replace("$LOCK", "@Locked");
  }
}
