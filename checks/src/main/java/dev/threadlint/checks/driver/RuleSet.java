package dev.threadlint.checks.driver;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.engine.Fault;
import dev.threadlint.checks.engine.Rule;
import dev.threadlint.checks.engine.Unit;
import dev.threadlint.checks.facts.classfile.UnreadableClassException;
import dev.threadlint.checks.rules.bans.ForbiddenCall;
import dev.threadlint.checks.rules.blocking.BlockingInCommonPool;
import dev.threadlint.checks.rules.blocking.BlockingInMapCompute;
import dev.threadlint.checks.rules.blocking.BlockingInSynchronized;
import dev.threadlint.checks.rules.blocking.BlockingOnEventLoop;
import dev.threadlint.checks.rules.blocking.BlockingUnderLock;
import dev.threadlint.checks.rules.blocking.RemoteCallInTransaction;
import dev.threadlint.checks.rules.blocking.UnlimitedFanOut;
import dev.threadlint.checks.rules.blocking.UnlockBeforeCommit;
import dev.threadlint.checks.rules.context.ContextLostInAsync;
import dev.threadlint.checks.rules.context.InheritableContextInPool;
import dev.threadlint.checks.rules.context.ThreadLocalWithoutRemove;
import dev.threadlint.checks.rules.futures.AsyncWithoutExecutor;
import dev.threadlint.checks.rules.futures.IgnoredAsyncFailure;
import dev.threadlint.checks.rules.futures.PeriodicTaskWithoutCatch;
import dev.threadlint.checks.rules.futures.WaitWithoutTimeout;
import dev.threadlint.checks.rules.http.HttpCallWithoutTimeout;
import dev.threadlint.checks.rules.interrupts.SwallowedInterrupt;
import dev.threadlint.checks.rules.lockorder.LockOrderCycle;
import dev.threadlint.checks.rules.locks.CountDownOutsideFinally;
import dev.threadlint.checks.rules.locks.PermitNotReleased;
import dev.threadlint.checks.rules.locks.UnlockOutsideFinally;
import dev.threadlint.checks.rules.locks.UnlockWithoutLock;
import dev.threadlint.checks.rules.maps.NonAtomicMapUpdate;
import dev.threadlint.checks.rules.maps.RecursiveMapUpdate;
import dev.threadlint.checks.rules.pools.ExecutorLeak;
import dev.threadlint.checks.rules.pools.PooledVirtualThreads;
import dev.threadlint.checks.rules.pools.SamePoolWait;
import dev.threadlint.checks.rules.pools.SilentRejection;
import dev.threadlint.checks.rules.pools.UnboundedExecutor;
import dev.threadlint.checks.rules.pools.UnnamedThreads;
import dev.threadlint.checks.rules.queues.UnboundedQueue;
import dev.threadlint.checks.rules.sharing.HeavyThreadLocal;
import dev.threadlint.checks.rules.sharing.InconsistentLocking;
import dev.threadlint.checks.rules.sharing.NonVolatileFlag;
import dev.threadlint.checks.rules.sharing.SharedUnsafeObject;
import dev.threadlint.checks.rules.sharing.UnguardedSharedState;
import dev.threadlint.checks.rules.spring.AsyncBeforeCommit;
import dev.threadlint.checks.rules.spring.AsyncOnDefaultExecutor;
import dev.threadlint.checks.rules.spring.AsyncSelfInvocation;
import dev.threadlint.checks.rules.spring.NestedAsync;
import dev.threadlint.checks.rules.spring.ProxySelfInvocation;
import dev.threadlint.checks.rules.spring.RequestObjectInAsync;
import dev.threadlint.checks.rules.spring.UnmanagedThread;
import dev.threadlint.checks.rules.spring.UnproxyableMethod;
import dev.threadlint.checks.rules.state.DoubleCheckedLocking;
import dev.threadlint.checks.rules.state.GuardedBy;
import dev.threadlint.checks.rules.state.LockOnBoxedPrimitive;
import dev.threadlint.checks.rules.state.NonAtomicVolatileUpdate;
import dev.threadlint.checks.rules.state.SynchronizeOnNonFinalField;
import dev.threadlint.checks.rules.state.WaitNotInLoop;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rules that are switched on. */
public final class RuleSet {
  private final Map<RuleId, Rule> rules = new EnumMap<>(RuleId.class);

  public RuleSet(Settings settings) {
    for (RuleId id : RuleId.values()) {
      Rule rule = settings.runs(id) ? make(id) : null;
      if (rule != null) {
        rules.put(id, rule);
      }
    }
  }

  /**
   * The faults in the classes of one source file.
   *
   * @param file names the file if a rule crashes
   * @throws RuleCrash if a rule fails
   */
  public List<Fault> check(Unit unit, String file) {
    List<Fault> faults = new ArrayList<>();
    for (Map.Entry<RuleId, Rule> rule : rules.entrySet()) {
      try {
        faults.addAll(unit.faultsOf(rule.getKey(), rule.getValue()));
      } catch (UnreadableClassException e) {
        throw e;
      } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
        throw new RuleCrash(rule.getKey(), file, e);
      }
    }
    Fault.dropReplaced(faults);
    return faults;
  }

  /** Null for the rules that are judged elsewhere: in the source, or in a recording. */
  private static @Nullable Rule make(RuleId id) {
    return switch (id) {
      case ASYNC_BEFORE_COMMIT -> new AsyncBeforeCommit();
      case ASYNC_ON_DEFAULT_EXECUTOR -> new AsyncOnDefaultExecutor();
      case ASYNC_SELF_INVOCATION -> new AsyncSelfInvocation();
      case ASYNC_WITHOUT_EXECUTOR -> new AsyncWithoutExecutor();
      case BLOCKING_IN_COMMON_POOL -> new BlockingInCommonPool();
      case BLOCKING_IN_MAP_COMPUTE -> new BlockingInMapCompute();
      case BLOCKING_IN_SYNCHRONIZED -> new BlockingInSynchronized();
      case BLOCKING_UNDER_LOCK -> new BlockingUnderLock();
      case CONTEXT_LOST_IN_ASYNC -> new ContextLostInAsync();
      case COUNT_DOWN_OUTSIDE_FINALLY -> new CountDownOutsideFinally();
      case EXECUTOR_LEAK -> new ExecutorLeak();
      case HTTP_CALL_WITHOUT_TIMEOUT -> new HttpCallWithoutTimeout();
      case IGNORED_ASYNC_FAILURE -> new IgnoredAsyncFailure();
      case INHERITABLE_CONTEXT_IN_POOL -> new InheritableContextInPool();
      case LOCK_ORDER_CYCLE -> new LockOrderCycle();
      case NESTED_ASYNC -> new NestedAsync();
      case NON_ATOMIC_MAP_UPDATE -> new NonAtomicMapUpdate();
      case PERIODIC_TASK_WITHOUT_CATCH -> new PeriodicTaskWithoutCatch();
      case PERMIT_NOT_RELEASED -> new PermitNotReleased();
      case POOLED_VIRTUAL_THREADS -> new PooledVirtualThreads();
      case PROXY_SELF_INVOCATION -> new ProxySelfInvocation();
      case REMOTE_CALL_IN_TRANSACTION -> new RemoteCallInTransaction();
      case REQUEST_OBJECT_IN_ASYNC -> new RequestObjectInAsync();
      case SAME_POOL_WAIT -> new SamePoolWait();
      case SILENT_REJECTION -> new SilentRejection();
      case SWALLOWED_INTERRUPT -> new SwallowedInterrupt();
      case THREAD_LOCAL_WITHOUT_REMOVE -> new ThreadLocalWithoutRemove();
      case UNBOUNDED_EXECUTOR -> new UnboundedExecutor();
      case UNBOUNDED_QUEUE -> new UnboundedQueue();
      case UNLOCK_OUTSIDE_FINALLY -> new UnlockOutsideFinally();
      case UNLOCK_WITHOUT_LOCK -> new UnlockWithoutLock();
      case UNMANAGED_THREAD -> new UnmanagedThread();
      case UNNAMED_THREADS -> new UnnamedThreads();
      case UNPROXYABLE_METHOD -> new UnproxyableMethod();
      case WAIT_WITHOUT_TIMEOUT -> new WaitWithoutTimeout();
      case NON_ATOMIC_VOLATILE_UPDATE -> new NonAtomicVolatileUpdate();
      case DOUBLE_CHECKED_LOCKING -> new DoubleCheckedLocking();
      case WAIT_NOT_IN_LOOP -> new WaitNotInLoop();
      case SYNCHRONIZE_ON_NON_FINAL_FIELD -> new SynchronizeOnNonFinalField();
      case LOCK_ON_BOXED_PRIMITIVE -> new LockOnBoxedPrimitive();
      case GUARDED_BY -> new GuardedBy();
      case SHARED_UNSAFE_OBJECT -> new SharedUnsafeObject();
      case UNGUARDED_SHARED_STATE -> new UnguardedSharedState();
      case INCONSISTENT_LOCKING -> new InconsistentLocking();
      case NON_VOLATILE_FLAG -> new NonVolatileFlag();
      case HEAVY_THREAD_LOCAL -> new HeavyThreadLocal();
      case UNLOCK_BEFORE_COMMIT -> new UnlockBeforeCommit();
      case BLOCKING_ON_EVENT_LOOP -> new BlockingOnEventLoop();
      case UNLIMITED_FAN_OUT -> new UnlimitedFanOut();
      case RECURSIVE_MAP_UPDATE -> new RecursiveMapUpdate();
      case FORBIDDEN_CALL -> new ForbiddenCall();
      default -> null;
    };
  }
}
