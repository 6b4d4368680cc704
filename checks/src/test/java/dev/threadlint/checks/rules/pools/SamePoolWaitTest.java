package dev.threadlint.checks.rules.pools;

import static dev.threadlint.checks.catalog.RuleId.SAME_POOL_WAIT;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;

class SamePoolWaitTest {
  @Test
  void followsThePoolIntoHelpersAndAnonymousTasks() {
    Project.of(
            """
            class Totals {
              static long inner(ExecutorService pool) throws Exception { return pool.submit(() -> 1L).get(); } // finding: Totals.outer
              void outer(ExecutorService pool) { pool.submit(() -> inner(pool)); }
              void anonymous() {
                ExecutorService pool = Executors.newFixedThreadPool(2);
                pool.submit(new Callable<Long>() {
                  public Long call() throws Exception { return pool.submit(() -> 1L).get(); } // finding: another task of the same pool
                });
              }
              void cached() {
                ExecutorService pool = Executors.newCachedThreadPool();
                pool.submit(() -> pool.submit(() -> 1L).get());
              }
            }
            """)
        .assertMarked(SAME_POOL_WAIT);
  }

  @Test
  void knowsThatACallOfSuperDoesNotRunTheOverride() {
    Project.of(
            """
            class Quotes {
              String quote() throws Exception { return "1"; }
              static class Timed extends Quotes {
                final ExecutorService pool = Executors.newFixedThreadPool(2);
                @Override String quote() throws Exception { return pool.submit(() -> plain()).get(); }
                String plain() throws Exception { return super.quote(); }
              }
            }
            """)
        .assertMarked(SAME_POOL_WAIT);
  }

  @Test
  void reportsATaskThatWaitsForItsOwnExecutorToEnd() {
    Project.of(
            """
            class Batches {
              final ExecutorService pool = Executors.newCachedThreadPool();
              final ExecutorService other = Executors.newCachedThreadPool();
              void own() { pool.submit(() -> pool.awaitTermination(5, TimeUnit.SECONDS)); } // finding: that same executor to end
              void foreign() { other.submit(() -> pool.awaitTermination(5, TimeUnit.SECONDS)); }
              void onlyShutsDown() { pool.execute(pool::shutdown); }
              boolean drain() throws InterruptedException { return pool.awaitTermination(5, TimeUnit.SECONDS); }
              void anonymous() {
                pool.submit(new Callable<Boolean>() {
                  public Boolean call() throws Exception { return drain(); } // finding: waits in drain
                });
              }
            }
            """)
        .assertMarked(SAME_POOL_WAIT);
  }

  @Test
  void seesTheEndAwaitedThroughAWrapperOfTheExecutor() {
    Project.of(
            """
            class Batches {
              static class Lane {
                private final ExecutorService pool = Executors.newSingleThreadExecutor();
                void post(Runnable task) { pool.execute(task); }
                void end() {
                  try { pool.awaitTermination(5, TimeUnit.SECONDS); } catch (InterruptedException e) { pool.shutdownNow(); }
                }
              }
              final Lane fast = new Lane();
              final Lane slow = new Lane();
              void own() { fast.post(() -> fast.end()); } // finding: waits in end
              void foreign() { slow.post(() -> fast.end()); }
            }
            """)
        .assertMarked(SAME_POOL_WAIT);
  }
}
