package dev.threadlint.checks.rules.lockorder;

import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.finding.Evidence;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Locks that threads can take in a ring, each holding one and waiting for the next.
 *
 * @param nestings one for each lock, starting with the one that the finding is on
 * @param rival a further one that runs while other threads do, where none of those does
 */
public record Cycle(List<Nesting> nestings, @Nullable Nesting rival, Evidence evidence) {
  /** The method that the finding is in. */
  public MethodInfo method() {
    return nestings.get(0).start().body().method();
  }

  /** The acquisition that the finding is on; null if that is the method's own monitor. */
  public @Nullable Step place() {
    Nesting first = nestings.get(0);
    Step start = first.start();
    return !first.calls().isEmpty() && first.outer().body().equals(start.body())
        ? first.outer().entry()
        : start;
  }
}
