package dev.threadlint.checks.catalog;

import static dev.threadlint.checks.catalog.Level.ERROR;
import static dev.threadlint.checks.catalog.Level.WARNING;
import static dev.threadlint.checks.catalog.Preset.CORE;
import static dev.threadlint.checks.catalog.Preset.RECOMMENDED;
import static dev.threadlint.checks.catalog.Preset.STRICT;

import java.util.List;
import java.util.Optional;

/** Every rule that the gate runs, with its default level and the first preset that has it. */
public enum RuleId {
  UNBOUNDED_EXECUTOR("UnboundedExecutor", CORE, ERROR),
  UNBOUNDED_QUEUE("UnboundedQueue", CORE, ERROR),
  ASYNC_WITHOUT_EXECUTOR("AsyncWithoutExecutor", CORE, ERROR),
  BLOCKING_IN_SYNCHRONIZED("BlockingInSynchronized", CORE, ERROR),
  THREAD_LOCAL_WITHOUT_REMOVE("ThreadLocalWithoutRemove", CORE, ERROR),
  ASYNC_SELF_INVOCATION("AsyncSelfInvocation", CORE, ERROR),
  UNLOCK_OUTSIDE_FINALLY("UnlockOutsideFinally", CORE, ERROR),
  INVALID_SUPPRESSION("InvalidSuppression", CORE, ERROR),
  UNUSED_SUPPRESSION("UnusedSuppression", CORE, WARNING),
  PINNED_VIRTUAL_THREAD("PinnedVirtualThread", CORE, ERROR),

  UNLOCK_WITHOUT_LOCK("UnlockWithoutLock", RECOMMENDED, ERROR),
  PERMIT_NOT_RELEASED("PermitNotReleased", RECOMMENDED, ERROR),
  COUNT_DOWN_OUTSIDE_FINALLY("CountDownOutsideFinally", RECOMMENDED, WARNING),
  BLOCKING_UNDER_LOCK("BlockingUnderLock", RECOMMENDED, WARNING),
  BLOCKING_IN_COMMON_POOL("BlockingInCommonPool", RECOMMENDED, WARNING),
  BLOCKING_IN_MAP_COMPUTE("BlockingInMapCompute", RECOMMENDED, WARNING),
  LOCK_ORDER_CYCLE("LockOrderCycle", RECOMMENDED, WARNING),
  NON_ATOMIC_MAP_UPDATE("NonAtomicMapUpdate", RECOMMENDED, WARNING),
  EXECUTOR_LEAK("ExecutorLeak", RECOMMENDED, ERROR),
  POOLED_VIRTUAL_THREADS("PooledVirtualThreads", RECOMMENDED, ERROR),
  SILENT_REJECTION("SilentRejection", RECOMMENDED, WARNING),
  PERIODIC_TASK_WITHOUT_CATCH("PeriodicTaskWithoutCatch", RECOMMENDED, WARNING),
  SAME_POOL_WAIT("SamePoolWait", RECOMMENDED, WARNING),
  SWALLOWED_INTERRUPT("SwallowedInterrupt", RECOMMENDED, WARNING),
  IGNORED_ASYNC_FAILURE("IgnoredAsyncFailure", RECOMMENDED, WARNING),
  INHERITABLE_CONTEXT_IN_POOL("InheritableContextInPool", RECOMMENDED, WARNING),
  CONTEXT_LOST_IN_ASYNC("ContextLostInAsync", RECOMMENDED, WARNING),
  PROXY_SELF_INVOCATION("ProxySelfInvocation", RECOMMENDED, ERROR),
  UNPROXYABLE_METHOD("UnproxyableMethod", RECOMMENDED, ERROR),
  ASYNC_BEFORE_COMMIT("AsyncBeforeCommit", RECOMMENDED, WARNING),
  REMOTE_CALL_IN_TRANSACTION("RemoteCallInTransaction", RECOMMENDED, WARNING),
  REQUEST_OBJECT_IN_ASYNC("RequestObjectInAsync", RECOMMENDED, ERROR),
  UNMANAGED_THREAD("UnmanagedThread", RECOMMENDED, WARNING),
  SHARED_UNSAFE_OBJECT("SharedUnsafeObject", RECOMMENDED, WARNING),
  UNGUARDED_SHARED_STATE("UnguardedSharedState", RECOMMENDED, WARNING),
  INCONSISTENT_LOCKING("InconsistentLocking", RECOMMENDED, WARNING),
  NON_VOLATILE_FLAG("NonVolatileFlag", RECOMMENDED, WARNING),
  HEAVY_THREAD_LOCAL("HeavyThreadLocal", RECOMMENDED, WARNING),
  UNLOCK_BEFORE_COMMIT("UnlockBeforeCommit", RECOMMENDED, WARNING),
  BLOCKING_ON_EVENT_LOOP("BlockingOnEventLoop", RECOMMENDED, WARNING),
  UNLIMITED_FAN_OUT("UnlimitedFanOut", RECOMMENDED, WARNING),
  RECURSIVE_MAP_UPDATE("RecursiveMapUpdate", RECOMMENDED, WARNING),
  FORBIDDEN_CALL("ForbiddenCall", RECOMMENDED, ERROR),

  WAIT_WITHOUT_TIMEOUT("WaitWithoutTimeout", STRICT, WARNING),
  HTTP_CALL_WITHOUT_TIMEOUT("HttpCallWithoutTimeout", STRICT, WARNING),
  UNNAMED_THREADS("UnnamedThreads", STRICT, WARNING),
  ASYNC_ON_DEFAULT_EXECUTOR("AsyncOnDefaultExecutor", STRICT, WARNING),
  NESTED_ASYNC("NestedAsync", STRICT, WARNING),

  NON_ATOMIC_VOLATILE_UPDATE("NonAtomicVolatileUpdate"),
  DOUBLE_CHECKED_LOCKING("DoubleCheckedLocking"),
  WAIT_NOT_IN_LOOP("WaitNotInLoop"),
  SYNCHRONIZE_ON_NON_FINAL_FIELD("SynchronizeOnNonFinalField"),
  LOCK_ON_BOXED_PRIMITIVE("LockOnBoxedPrimitive"),
  GUARDED_BY("GuardedBy", "GuardedByChecker");

  private final String ruleName;
  private final Preset preset;
  private final Level level;

  @SuppressWarnings("ImmutableEnumChecker") // List.of gives an unmodifiable list.
  private final List<String> namesakes;

  RuleId(String ruleName, Preset preset, Level level) {
    this(ruleName, preset, level, List.of());
  }

  RuleId(String... errorProneNames) {
    this(errorProneNames[0], RECOMMENDED, WARNING, List.of(errorProneNames));
  }

  RuleId(String ruleName, Preset preset, Level level, List<String> namesakes) {
    this.ruleName = ruleName;
    this.preset = preset;
    this.level = level;
    this.namesakes = namesakes;
  }

  /** The rule of exactly this name. */
  public static Optional<RuleId> named(String name) {
    for (RuleId rule : values()) {
      if (rule.ruleName.equals(name)) {
        return Optional.of(rule);
      }
    }
    return Optional.empty();
  }

  /** The rule whose name is most like a misspelt one. */
  public static RuleId nearest(String name) {
    return Spelling.nearest(name, List.of(values()), RuleId::ruleName);
  }

  /** The name that users write. */
  public String ruleName() {
    return ruleName;
  }

  /** The smallest preset that has the rule. */
  public Preset preset() {
    return preset;
  }

  /** The rule's level when it is on and the user has set none. */
  public Level level() {
    return level;
  }

  /** What the rule's faults do, unless a finding knows better. */
  public Harm harm() {
    return switch (this) {
      case UNLOCK_OUTSIDE_FINALLY,
          PERMIT_NOT_RELEASED,
          COUNT_DOWN_OUTSIDE_FINALLY,
          LOCK_ORDER_CYCLE,
          SAME_POOL_WAIT,
          NON_VOLATILE_FLAG,
          WAIT_WITHOUT_TIMEOUT,
          HTTP_CALL_WITHOUT_TIMEOUT ->
          Harm.HANG;
      case BLOCKING_IN_SYNCHRONIZED,
          BLOCKING_UNDER_LOCK,
          BLOCKING_IN_COMMON_POOL,
          BLOCKING_IN_MAP_COMPUTE,
          BLOCKING_ON_EVENT_LOOP,
          PINNED_VIRTUAL_THREAD,
          REMOTE_CALL_IN_TRANSACTION,
          ASYNC_WITHOUT_EXECUTOR,
          ASYNC_SELF_INVOCATION ->
          Harm.STALL;
      case UNBOUNDED_EXECUTOR,
          UNBOUNDED_QUEUE,
          EXECUTOR_LEAK,
          UNLIMITED_FAN_OUT,
          HEAVY_THREAD_LOCAL,
          UNMANAGED_THREAD,
          ASYNC_ON_DEFAULT_EXECUTOR ->
          Harm.GROWTH;
      case INVALID_SUPPRESSION,
          UNUSED_SUPPRESSION,
          UNNAMED_THREADS,
          FORBIDDEN_CALL,
          NESTED_ASYNC,
          POOLED_VIRTUAL_THREADS ->
          Harm.RISK;
      default -> Harm.WRONG_RESULT;
    };
  }

  /** Whether the rule judges a flight recording, and so has no findings in code and no check. */
  public boolean needsRecording() {
    return this == PINNED_VIRTUAL_THREAD;
  }

  /** The rule's level under a preset. */
  public Level levelIn(Preset chosen) {
    return chosen.compareTo(preset) >= 0 ? level : Level.OFF;
  }

  /** All names of Error Prone's own check that is called as this rule is; none for most rules. */
  public List<String> namesakes() {
    return namesakes;
  }

  /** The name of the rule's check in Error Prone, which refuses two checks of one name. */
  public String checkName() {
    return namesakes.isEmpty() ? ruleName : "Threadlint" + ruleName;
  }
}
