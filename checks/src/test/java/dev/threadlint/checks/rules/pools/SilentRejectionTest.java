package dev.threadlint.checks.rules.pools;

import static dev.threadlint.checks.catalog.RuleId.SILENT_REJECTION;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;

class SilentRejectionTest {
  @Test
  void tellsAFullPoolFromAStoppedScheduler() {
    Project.of(
            """
            class Pools {
              static void ignore(Runnable task, ThreadPoolExecutor pool) {}
              void full(ThreadPoolExecutor pool) { pool.setRejectedExecutionHandler(Pools::ignore); } // finding: handler is empty
              Executor timer() {
                ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1, new ThreadPoolExecutor.DiscardPolicy()); // note: only after its shutdown
                timer.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
                return timer;
              }
              Object oldest() { return new ThreadPoolExecutor.DiscardOldestPolicy(); } // note: nothing shows that a pool is given it
              static class Counted extends ThreadPoolExecutor.DiscardPolicy {
                int dropped;
                @Override public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) { dropped++; }
              }
            }
            """)
        .assertMarked(SILENT_REJECTION);
  }

  @Test
  void aHandlerThatASettingChoosesIsANote() {
    Project.of(
            """
            class Pools {
              static RejectedExecutionHandler policy(boolean drop) {
                return drop ? new ThreadPoolExecutor.DiscardPolicy() : new ThreadPoolExecutor.AbortPolicy(); // note: one of several
              }
              void tune(ThreadPoolExecutor pool, boolean drop) { pool.setRejectedExecutionHandler(policy(drop)); }
            }
            """)
        .assertMarked(SILENT_REJECTION);
  }
}
