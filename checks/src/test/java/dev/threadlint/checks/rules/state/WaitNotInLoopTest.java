package dev.threadlint.checks.rules.state;

import static dev.threadlint.checks.catalog.RuleId.WAIT_NOT_IN_LOOP;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WaitNotInLoopTest {
  @ParameterizedTest
  @ValueSource(ints = {8, 17})
  void aWaitThatNoPathRepeats(int release) {
    Project.of(
            """
            class Gate {
              boolean open;
              Condition changed;
              synchronized void monitor() throws Exception { if (!open) wait(); } // finding: wait() is not in a loop
              synchronized void timed() throws Exception { wait(10, 5); } // note: may time out
              public static void main(String[] args) throws Exception { synchronized (args) { args.wait(); } } // note: start-up
              synchronized void byUnit() throws Exception { TimeUnit.SECONDS.timedWait(this, 1); } // note
              void condition() throws Exception { changed.await(); } // finding
              void nanos(Queue<String> jobs) throws Exception { changed.awaitNanos(5); jobs.remove(); } // finding
              void stubborn() { changed.awaitUninterruptibly(); } // finding
              void guava() { com.google.common.util.concurrent.Uninterruptibles.awaitUninterruptibly(changed, 1, TimeUnit.DAYS); } // note
              synchronized void leavesAtOnce() throws Exception { while (!open) { wait(); break; } } // finding
              private void pause() throws Exception { wait(); } // finding
              synchronized void sometimesLooped() throws Exception { while (!open) pause(); pause(); }
            }
            """)
        .release(release)
        .assertMarked(WAIT_NOT_IN_LOOP);
  }

  @Test
  void theLoopMayBeAnywhereOnTheWay() {
    Project.of(
            """
            class Gate {
              boolean open;
              synchronized void looped() throws Exception { while (!open) wait(); }
              synchronized void caught() { while (!open) { try { wait(); } catch (InterruptedException e) { return; } } }
              void outsideTheMonitor() throws Exception { for (;;) { synchronized (this) { if (open) return; wait(); } } }
              synchronized void inCaller() throws Exception { do { step(); } while (!open); }
              private void step() throws Exception { pause(); }
              private void pause() throws Exception { wait(); }
              synchronized void again() throws Exception { if (!open) { wait(); again(); } }
              void latch(CountDownLatch latch) throws Exception { latch.await(); }
              abstract static class Forwarding implements Condition {
                Condition real;
                public void await() throws InterruptedException { real.await(); }
              }
            }
            """)
        .assertMarked(WAIT_NOT_IN_LOOP);
  }
}
