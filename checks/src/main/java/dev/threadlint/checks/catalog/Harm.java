package dev.threadlint.checks.catalog;

/**
 * What a fault does at peak load, the worst first. Findings of one level are listed in this order.
 */
public enum Harm {
  /** Threads wait for ever: a lock that stays held, a deadlock. */
  HANG,
  /** Data is wrong or lost: another request's value, a lost update, a missing transaction. */
  WRONG_RESULT,
  /** Threads queue behind a remote side, a sleep or another thread. */
  STALL,
  /** Threads or memory grow without limit. */
  GROWTH,
  /** Threads queue behind local work, such as file IO. */
  DELAY,
  /** Nothing yet, but the next fault is easier to make or harder to find. */
  RISK
}
