package dev.threadlint.checks.analysis.locks;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.facts.Variable;
import java.util.List;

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
    for (Call call : lock.body().calls()) {
      if (lock.on(call).acquires()) {
        boolean direct = use.source() == LockUse.Source.MODEL;
        if (direct ? !Values.isPath(use.lock()) && use.view().isEmpty() : readsAsLock(call)) {
          return nameOf(call);
        }
        break;
      }
    }
    return use.describe().replace("$lock", "@Locked").replace("$LOCK", "@Locked");
  }

  /**
   * A reader of {@code session.lock()} knows the lock as "session", whatever field is behind it.
   */
  private static boolean readsAsLock(Call call) {
    return call.hasReceiver()
        && !(call.receiver() instanceof Value.This)
        && List.of("lock", "lockInterruptibly", "tryLock").contains(call.name());
  }
}
