package dev.threadlint.checks.analysis.exits;

import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Step;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What is known at one point of one path. It does not change once {@link Exits} has queued it. */
final class State {
  int node;

  /** Acquisitions less releases. */
  int count;

  /** The acquisition that took the count above zero. */
  @Nullable Call holder;

  /** The latest attempt to acquire, if it failed. */
  @Nullable Call failed;

  /** Which {@link Conditions} have a known value, and which of those are true. */
  int known;

  int holds;

  Leak.Exit exit = Leak.Exit.RETURN;

  /** The step behind {@link #exit}. Of paths that differ only in this, the plainest step counts. */
  @Nullable Step cause;

  /** The latest step with the resource held. */
  @Nullable Step last;

  State copy() {
    State copy = new State();
    copy.count = count;
    copy.holder = holder;
    copy.failed = failed;
    copy.known = known;
    copy.holds = holds;
    copy.exit = exit;
    copy.cause = cause;
    copy.last = last;
    return copy;
  }

  State knowing(int bit, @Nullable Boolean value) {
    State next = copy();
    next.known = value == null ? known & ~bit : known | bit;
    next.holds = value != null && value ? holds | bit : holds & ~bit;
    return next;
  }

  State passing(Step step) {
    if (step instanceof Call call && call.target().owner().equals("java/util/Iterator")) {
      // No source shows the calls of a for-each loop.
      return this;
    }
    State next = copy();
    next.last = count > 0 ? step : null;
    return next;
  }

  State leaving(Leak.Exit way, Step step) {
    State next = copy();
    next.exit = count > 0 || way.returns() ? way : Leak.Exit.RETURN;
    next.cause = count > 0 ? step : null;
    return next;
  }

  State failing(Call attempt) {
    State next = copy();
    next.failed = count == 0 ? attempt : null;
    return next;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof State that
        && node == that.node
        && count == that.count
        && known == that.known
        && holds == that.holds
        && exit == that.exit
        && Objects.equals(last, that.last)
        && Objects.equals(holder, that.holder)
        && Objects.equals(failed, that.failed);
  }

  @Override
  public int hashCode() {
    return (((node * 31 + count) * 8191 + known) * 8191 + holds) * 31 + exit.hashCode();
  }
}
