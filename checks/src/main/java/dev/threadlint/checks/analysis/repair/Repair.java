package dev.threadlint.checks.analysis.repair;

import dev.threadlint.checks.facts.Call;

/** A rewrite that the facts allow. The source may still rule it out, by its scopes or jumps. */
public sealed interface Repair {
  /**
   * Puts the statements between two calls in a {@code try}, and the second in its {@code finally}.
   *
   * @param attempt whether the first holds only if it returns true, as {@code tryLock} does
   */
  record IntoFinally(Call acquisition, Call release, boolean attempt) implements Repair {}

  /** Writes {@code remove()} for {@code set(null)}. */
  record RemoveForSetNull(Call reset) implements Repair {}
}
