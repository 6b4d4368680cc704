package dev.threadlint.checks.engine;

import dev.threadlint.checks.catalog.RuleId;

/** A share of the rules. The gate has javac work on one stage's picks while it seeks the next's. */
public enum Stage {
  /** The rules whose triggers look at little more than one method. */
  NEAR,
  /** The rules whose triggers follow calls, and those that share their work. */
  FAR,
  /** The rules whose triggers take long and seldom fire, so that javac need not wait for them. */
  RARE;

  static Stage of(RuleId rule) {
    return switch (rule) {
      case BLOCKING_IN_SYNCHRONIZED,
          BLOCKING_UNDER_LOCK,
          IGNORED_ASYNC_FAILURE,
          PERIODIC_TASK_WITHOUT_CATCH,
          THREAD_LOCAL_WITHOUT_REMOVE ->
          FAR;
      case ASYNC_BEFORE_COMMIT,
          BLOCKING_IN_COMMON_POOL,
          BLOCKING_IN_MAP_COMPUTE,
          CONTEXT_LOST_IN_ASYNC,
          COUNT_DOWN_OUTSIDE_FINALLY,
          DOUBLE_CHECKED_LOCKING,
          EXECUTOR_LEAK,
          LOCK_ORDER_CYCLE,
          PERMIT_NOT_RELEASED,
          REMOTE_CALL_IN_TRANSACTION,
          UNLOCK_OUTSIDE_FINALLY,
          UNLOCK_WITHOUT_LOCK ->
          RARE;
      default -> NEAR;
    };
  }
}
