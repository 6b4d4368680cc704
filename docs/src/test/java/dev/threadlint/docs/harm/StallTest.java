package dev.threadlint.docs.harm;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.docs.manual.Variant.FAULTY;
import static dev.threadlint.docs.manual.Variant.FIXED;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.docs.manual.Variant;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** Faults that make a thread wait for work that is not its own. */
class StallTest {
  @AutoClose final Application app = new Application();
  @AutoClose final Remote remote = new Remote();
  @AutoClose final Workers worker = new Workers(1);

  @Nested
  class AsyncWithoutExecutor {
    private final int commonThreads = ForkJoinPool.getCommonPoolParallelism();
    @AutoClose final Workers supplierPool = new Workers(commonThreads);

    @Test
    void faultyLeavesTheCommonPoolNoThreadForOtherWork() throws Exception {
      List<Thread> stalled = stallQuotes(FAULTY);
      Future<String> unrelated = CompletableFuture.supplyAsync(() -> "done");

      for (Thread thread : stalled) {
        assertThat(((ForkJoinWorkerThread) thread).getPool()).isEqualTo(ForkJoinPool.commonPool());
      }
      assertThat(stalled).hasSize(ForkJoinPool.commonPool().getPoolSize());
      assertThat(unrelated.isDone()).isFalse();
    }

    @Test
    void fixedLeavesTheCommonPoolFree() throws Exception {
      stallQuotes(FIXED);
      // Not the future's get(), in which this thread might run the task itself.
      Future<String> unrelated = CompletableFuture.supplyAsync(() -> "done");
      Workers.awaitState(unrelated::isDone);

      assertThat(unrelated.get()).isEqualTo("done");
    }

    private List<Thread> stallQuotes(Variant variant) throws Exception {
      app.with("supplier", remote.client())
          .with("supplierPool", supplierPool)
          .start(RuleId.ASYNC_WITHOUT_EXECUTOR, variant);
      remote.stall();
      List<Thread> stalled = new ArrayList<>();
      for (int i = 0; i < commonThreads; i++) {
        app.call("prices", "quote", "sku-" + i);
        stalled.add(remote.nextCall().thread());
      }
      return stalled;
    }
  }

  @Nested
  class BlockingInSynchronized {
    private final FutureTask<Object> read =
        new FutureTask<>(() -> app.call("exchangeRates", "rate", "EUR"));

    @Test
    void faultyBlocksAReaderUntilTheBankAnswers() throws Exception {
      Thread refresher = stallARefresh(FAULTY);
      Thread reader = new Thread(read);
      reader.start();

      Workers.awaitState(
          () -> read.isDone() || ownerOfAwaitedMonitor(reader).equals(refresher.getName()));
      assertThat(read.isDone()).isFalse();

      remote.resume();
      assertThat(read.get()).isEqualTo("ok");
    }

    @Test
    void fixedServesAReaderMeanwhile() throws Exception {
      stallARefresh(FIXED);
      new Thread(read).start();

      assertThat(read.get()).isEqualTo("ok");
    }

    private Thread stallARefresh(Variant variant) throws Exception {
      app.with("bank", remote.client()).start(RuleId.BLOCKING_IN_SYNCHRONIZED, variant);
      app.call("exchangeRates", "refresh", "EUR");
      remote.nextCall();
      remote.stall();
      worker.execute(() -> app.call("exchangeRates", "refresh", "CHF"));
      return remote.nextCall().thread();
    }

    private String ownerOfAwaitedMonitor(Thread thread) {
      return Arrays.stream(ManagementFactory.getThreadMXBean().dumpAllThreads(false, false, 0))
          .filter(info -> info.getThreadName().equals(thread.getName()))
          .map(ThreadInfo::getLockOwnerName)
          .filter(Objects::nonNull)
          .findAny()
          .orElse("");
    }
  }

  @Nested
  class UnlockOutsideFinally {
    @Test
    void faultyKeepsTheLockAfterAnException() throws IOException {
      assertThat(lockAfterARefusedReservation(FAULTY).isLocked()).isTrue();
    }

    @Test
    void fixedReleasesIt() throws IOException {
      assertThat(lockAfterARefusedReservation(FIXED).isLocked()).isFalse();
    }

    private ReentrantLock lockAfterARefusedReservation(Variant variant) throws IOException {
      app.start(RuleId.UNLOCK_OUTSIDE_FINALLY, variant);
      assertThrows(IllegalStateException.class, () -> app.call("seats", "reserve", 101));
      return (ReentrantLock) app.field("seats", "lock");
    }
  }

  @Nested
  class NestedAsync {
    @Test
    void faultyDeadlocksItsPool() throws Exception {
      Thread only = worker.submit(Thread::currentThread).get();
      Future<?> report = requestReport(FAULTY);

      Workers.awaitState(() -> report.isDone() || waitsForAFuture(only));

      assertThat(worker.queued()).isEqualTo(1);
      assertThat(report.isDone()).isFalse();
    }

    @Test
    void fixedNeedsOneThread() throws Exception {
      assertThat(requestReport(FIXED).get()).isEqualTo("Sales in May");
    }

    private Future<?> requestReport(Variant variant) throws IOException {
      app.with("reportPool", worker).start(RuleId.NESTED_ASYNC, variant);
      return (Future<?>) app.call("reports", "monthly", "May");
    }

    private boolean waitsForAFuture(Thread thread) {
      Object blocker = LockSupport.getBlocker(thread);
      return blocker != null && blocker.getClass().getEnclosingClass() == CompletableFuture.class;
    }
  }
}
