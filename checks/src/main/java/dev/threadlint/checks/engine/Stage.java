package dev.threadlint.checks.engine;

import dev.threadlint.checks.catalog.RuleId;

/**
 * A share of the rules. The gate has javac work on the first's picks while it seeks the second's.
 */
public enum Stage {
  /** The rules whose triggers look at little more than one method. */
  NEAR,
  /** The rules whose triggers follow calls through the module, and those that share their work. */
  FAR;

  static Stage of(RuleId rule) {
    return switch (rule) {
      case BLOCKING_IN_COMMON_POOL,
          BLOCKING_IN_MAP_COMPUTE,
          BLOCKING_IN_SYNCHRONIZED,
          BLOCKING_UNDER_LOCK,
          LOCK_ORDER_CYCLE,
          REMOTE_CALL_IN_TRANSACTION,
          THREAD_LOCAL_WITHOUT_REMOVE,
          UNLOCK_OUTSIDE_FINALLY,
          UNLOCK_WITHOUT_LOCK ->
          FAR;
      default -> NEAR;
    };
  }
}
