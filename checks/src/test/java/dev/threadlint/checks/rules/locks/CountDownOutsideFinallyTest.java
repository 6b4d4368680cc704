package dev.threadlint.checks.rules.locks;

import static dev.threadlint.checks.catalog.RuleId.COUNT_DOWN_OUTSIDE_FINALLY;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;

class CountDownOutsideFinallyTest {
  @Test
  void caughtExceptionStillSkipsTheCountDown() {
    Project.of(
            """
            class WarmUp {
              void run(Executor pool, Callable<String> loader) throws InterruptedException {
                CountDownLatch done = new CountDownLatch(1);
                pool.execute(() -> {
                  try {
                    loader.call();
                    done.countDown(); // finding: 'done' is not counted down when Callable.call throws
                  } catch (Exception e) {
                    e.printStackTrace();
                  }
                });
                done.await();
              }
            }
            """)
        .assertMarked(COUNT_DOWN_OUTSIDE_FINALLY);
  }

  @Test
  void catchingEveryExceptionBeforeItIsEnough() {
    Project.of(
            """
            class WarmUp {
              void run(Executor pool, Callable<String> loader, CountDownLatch done) {
                pool.execute(() -> {
                  try { loader.call(); } catch (Exception e) { e.printStackTrace(); }
                  done.countDown();
                });
              }
            }
            """)
        .assertMarked(COUNT_DOWN_OUTSIDE_FINALLY);
  }

  @Test
  void signalWhoseAbsenceIsHandledIsANote() {
    Project.of(
            """
            class WarmUp {
              boolean run(Executor pool, Runnable loader) throws InterruptedException {
                CountDownLatch done = new CountDownLatch(1);
                pool.execute(() -> {
                  loader.run();
                  done.countDown(); // note: awaited with a time limit
                });
                return done.await(5, TimeUnit.SECONDS);
              }
            }
            """)
        .assertMarked(COUNT_DOWN_OUTSIDE_FINALLY);
  }
}
