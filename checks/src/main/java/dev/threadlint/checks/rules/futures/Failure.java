package dev.threadlint.checks.rules.futures;

import dev.threadlint.checks.finding.Evidence;
import org.jspecify.annotations.Nullable;

/**
 * How work on another thread may end with an exception.
 *
 * @param source what throws, for a message, such as {@code JdbcTemplate.update can throw}
 */
record Failure(String source, Evidence evidence) {
  /** The one with the better evidence, or the first. */
  static @Nullable Failure better(@Nullable Failure first, @Nullable Failure second) {
    return first == null || (second != null && !first.isShown() && second.isShown())
        ? second
        : first;
  }

  /** This failure with one more link. */
  Failure restingOn(Evidence link) {
    return new Failure(source, evidence.and(link));
  }

  private boolean isShown() {
    return evidence.isShown();
  }
}
