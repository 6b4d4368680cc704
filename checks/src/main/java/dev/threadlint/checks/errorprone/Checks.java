package dev.threadlint.checks.errorprone;

import static com.google.errorprone.BugPattern.LinkType.NONE;
import static com.google.errorprone.BugPattern.SeverityLevel.ERROR;
import static com.google.errorprone.BugPattern.SeverityLevel.WARNING;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;

/**
 * One Error Prone check for each rule. Error Prone reads a check's name and level from its class.
 */
public final class Checks {
  private Checks() {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "Background work starts before the transaction has committed",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class AsyncBeforeCommit extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "@Async names no executor, so its tasks go to a shared default",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class AsyncOnDefaultExecutor extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "An @Async method is called on this, so it runs on the caller's thread",
      severity = ERROR,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class AsyncSelfInvocation extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "An asynchronous stage runs on the common pool",
      severity = ERROR,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class AsyncWithoutExecutor extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A parallel stream or a task of the common pool blocks",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class BlockingInCommonPool extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A function blocks while a concurrent map holds a lock for it",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class BlockingInMapCompute extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A call blocks while a monitor is held",
      severity = ERROR,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class BlockingInSynchronized extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A call blocks while a lock is held",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class BlockingUnderLock extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A task reads request-bound context that nothing has set on its thread",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class ContextLostInAsync extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "An exception in a task skips its closing countDown()",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class CountDownOutsideFinally extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "An executor is never shut down",
      severity = ERROR,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class ExecutorLeak extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "An HTTP request has no timeout",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class HttpCallWithoutTimeout extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A future is dropped with nothing to handle its exception",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class IgnoredAsyncFailure extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "Pooled threads keep the value that they inherit from an InheritableThreadLocal",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class InheritableContextInPool extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A suppression is invalid, and suppresses nothing",
      severity = ERROR,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class InvalidSuppression extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "Locks are taken in opposite orders",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class LockOrderCycle extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "An @Async method only hands its work to another executor",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class NestedAsync extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A concurrent map is read and then written in two steps",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class NonAtomicMapUpdate extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "One exception ends a periodic task for good",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class PeriodicTaskWithoutCatch extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A permit can stay taken after a return or an exception",
      severity = ERROR,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class PermitNotReleased extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A thread pool is given a virtual-thread factory",
      severity = ERROR,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class PooledVirtualThreads extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A call on this passes by the proxy, so the method's annotation has no effect",
      severity = ERROR,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class ProxySelfInvocation extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A transaction holds its connection and row locks during a remote call",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class RemoteCallInTransaction extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "An upload, request or response is handed to a task that outlives the request",
      severity = ERROR,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class RequestObjectInAsync extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A task waits for another task of its own pool",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class SamePoolWait extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A full pool drops tasks without telling anyone",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class SilentRejection extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "An InterruptedException is caught and forgotten",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class SwallowedInterrupt extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "Thread-bound state is left behind for the thread's next task",
      severity = ERROR,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class ThreadLocalWithoutRemove extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A thread pool has no limit on its queue or its threads",
      severity = ERROR,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class UnboundedExecutor extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A queue has no capacity",
      severity = ERROR,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class UnboundedQueue extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A lock can stay held after a return or an exception",
      severity = ERROR,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class UnlockOutsideFinally extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "An unlock can run when the thread does not hold the lock",
      severity = ERROR,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class UnlockWithoutLock extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A bean starts a thread of its own, with no limit and no part in shutdown",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class UnmanagedThread extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A pool has no thread factory or name prefix",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class UnnamedThreads extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A proxy cannot apply this method's annotation",
      severity = ERROR,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class UnproxyableMethod extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A suppression covers no finding",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class UnusedSuppression extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A wait has no time limit",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class WaitWithoutTimeout extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A volatile field is updated from its own value",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class ThreadlintNonAtomicVolatileUpdate extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "Double-checked locking uses a field that is not volatile",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class ThreadlintDoubleCheckedLocking extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A wait for a signal is not in a loop",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class ThreadlintWaitNotInLoop extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A block synchronizes on a field that is reassigned",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class ThreadlintSynchronizeOnNonFinalField extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A block synchronizes on a boxed primitive",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class ThreadlintLockOnBoxedPrimitive extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A @GuardedBy member is used without its lock",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class ThreadlintGuardedBy extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "An object that is not thread-safe is shared with no lock",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class SharedUnsafeObject extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "Concurrent code changes shared state with no lock",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class UnguardedSharedState extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A field is changed under a lock, and used elsewhere without it",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class InconsistentLocking extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A loop waits for a plain field that another thread sets",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class NonVolatileFlag extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "Each virtual thread builds its own copy of a costly object",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class HeavyThreadLocal extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A lock is released before the transaction that wrote under it commits",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class UnlockBeforeCommit extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A call blocks on an event loop",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class BlockingOnEventLoop extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "Each element gets a virtual thread for a remote call, with no limit",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class UnlimitedFanOut extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "A function changes the map that is computing with it",
      severity = WARNING,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class RecursiveMapUpdate extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(
      summary = "The project forbids this call",
      severity = ERROR,
      linkType = NONE,
      suppressionAnnotations = {})
  public static final class ForbiddenCall extends RuleChecker {}
}
