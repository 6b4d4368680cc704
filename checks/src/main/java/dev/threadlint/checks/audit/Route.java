package dev.threadlint.checks.audit;

import dev.threadlint.checks.finding.Hop;
import java.util.List;

/**
 * How the project's code comes to a library's monitor.
 *
 * @param query whether it is on the way of a JDBC statement that is run
 * @param branches how many conditions and choices of an implementation it passes in libraries
 * @param chain from the project's call to the method that holds the monitor
 */
public record Route(Grade grade, boolean query, int branches, List<Hop> chain) {
  /** How much of a route is shown, the most first. */
  public enum Grade {
    SHOWN,
    /** It is taken only where a data source opens a new connection, which a pool seldom does. */
    CONNECTING,
    /** A library takes it only after an exception. */
    AFTER_FAILURE,
    /** Only the project's start-up or shut-down code takes it. */
    START_UP,
    /** It is a side path, or rests on an implementation that is not seen to be in use. */
    POSSIBLE,
    /** It starts at JDBC, and no call of the project is seen to lead there. */
    FROM_JDBC;

    Grade orWorse(Grade other) {
      return compareTo(other) < 0 ? other : this;
    }
  }
}
