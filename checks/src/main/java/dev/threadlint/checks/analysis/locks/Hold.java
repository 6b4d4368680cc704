package dev.threadlint.checks.analysis.locks;

import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import org.jspecify.annotations.Nullable;

/**
 * One acquisition of a monitor or explicit lock.
 *
 * @param entry the {@code synchronized} block or the call; null if the method is synchronized
 * @param shared whether it is for reading
 * @param waits whether the thread waits for it without limit, as {@code tryLock} does not
 */
public record Hold(Value lock, Body body, @Nullable Step entry, boolean shared, boolean waits) {
  public boolean isMonitor() {
    return !(entry instanceof Call);
  }

  /** The same hold, with its lock as other code names it. */
  public Hold as(Value named) {
    return new Hold(named, body, entry, shared, waits);
  }

  /** Whether the lock is taken by a {@code tryLock()} with no time to wait. */
  public boolean isOnlyTried(Program program) {
    return entry instanceof Call call
        && program.is(call, Role.LOCK_TRY)
        && call.arguments().isEmpty();
  }
}
