package dev.threadlint.checks.analysis.locks;

import dev.threadlint.checks.analysis.exits.Resource;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Value;
import org.jspecify.annotations.Nullable;

/**
 * What a call does to an explicit lock.
 *
 * @param lock the lock, or the read-write lock that it is a view of
 * @param view "read", "write", or empty
 * @param source how it is known
 */
public record LockUse(Resource.Action action, Value lock, String view, Source source) {
  /** How it is known that a call acts on a lock. */
  public enum Source {
    MODEL,
    /** The call runs one of the {@link CustomLocks}. */
    CUSTOM,
    /** The call runs a helper whose job it is. */
    HELPER
  }

  /** Whether other threads can hold the lock in the same way meanwhile. */
  public boolean isShared() {
    return view.equals("read");
  }

  public boolean acquires() {
    return action.acquires();
  }

  /** The lock, for a message or subject. */
  public String describe() {
    return Values.describe(lock) + (view.isEmpty() ? "" : "." + view + "Lock()");
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LockUse that
        && action == that.action
        && lock.equals(that.lock)
        && view.equals(that.view);
  }

  @Override
  public int hashCode() {
    return lock.hashCode() * 31 + action.hashCode();
  }
}
