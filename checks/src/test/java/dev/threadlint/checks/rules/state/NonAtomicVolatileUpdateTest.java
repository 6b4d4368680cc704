package dev.threadlint.checks.rules.state;

import static dev.threadlint.checks.catalog.RuleId.NON_ATOMIC_VOLATILE_UPDATE;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NonAtomicVolatileUpdateTest {
  @ParameterizedTest
  @ValueSource(ints = {8, 17})
  void anyStoreComputedFromTheFieldIsAnUpdate(int release) {
    Project.of(
            """
            class Meter {
              private volatile int ticks;
              static volatile long total;
              volatile String log = "";
              volatile Integer boxed = 0;
              volatile boolean on;
              volatile java.math.BigDecimal sum;
              void increment() { ticks++; } // finding: volatile field ticks
              void decrement() { --total; } // finding
              void add(int more) { ticks += more; } // finding
              void scale() { ticks *= 2; } // finding
              void spelledOut() { ticks = 1 + this.ticks; } // finding
              void throughLocal() { int old = ticks; ticks = old + 1; } // finding
              void peak(int now) { ticks = Math.max(ticks, now); } // finding
              int ticks() { return ticks; }
              void throughGetter() { ticks = ticks() + 1; } // finding
              void toggle() { on = !on; } // finding
              void append() { log += "x"; } // finding
              void box() { boxed++; } // finding
              void money() { sum = sum.add(java.math.BigDecimal.ONE); } // finding
              synchronized Runnable later() { return () -> ticks++; } // finding
              class Inner {
                void outer() { ticks++; } // finding
              }
              void reset() { ticks = 0; }
              void copy(Meter other) { ticks = other.ticks + 1; }
              void cache(int seed) { int h = ticks; if (h == 0) { h = 31 * h + seed; ticks = h; } }
            }
            """,
            """
            class Other {
              void poke(Meter meter) { meter.log += "y"; } // finding
              void shared() { Meter.total++; } // finding
            }
            """)
        .release(release)
        .assertMarked(NON_ATOMIC_VOLATILE_UPDATE);
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 17})
  void aLockOrConstructionKeepsOthersOut(int release) {
    Project.of(
            """
            class Meter {
              private static volatile int made;
              private volatile int ticks;
              private final Lock lock = new ReentrantLock();
              private final ReadWriteLock both = new ReentrantReadWriteLock();
              Meter() {
                ticks++;
                prime();
                made++; // finding
              }
              private void prime() { ticks += 2; }
              synchronized void monitor() { ticks++; helper(); }
              private void helper() { ticks++; }
              synchronized void atOnce(List<String> all) { all.forEach(each -> ticks++); }
              void explicit() { lock.lock(); try { ticks++; } finally { lock.unlock(); } }
              void tried() { if (lock.tryLock()) { try { ticks++; } finally { lock.unlock(); } } }
              void shared() { both.readLock().lock(); try { ticks++; } finally { both.readLock().unlock(); } } // finding
              @javax.annotation.concurrent.GuardedBy("lock") void declared() { ticks++; }
            }
            """)
        .release(release)
        .assertMarked(NON_ATOMIC_VOLATILE_UPDATE);
  }

  @Test
  void itNeedsASecondThread() {
    Project.of(
            """
            class Meters {
              static class Cursor { volatile int row; void next() { row++; } } // note: the same
              static class Total { volatile int sum; void add() { sum++; } } // finding
              static class Tally { volatile int sum; void add() { sum++; } } // finding
              static class Pump implements Runnable {
                volatile int rounds;
                void begin() { new Thread(this).start(); }
                public void run() { rounds++; } // note: one thread
              }
              static final Total TOTAL = new Total();
              final ExecutorService serial = Executors.newSingleThreadExecutor();
              volatile int inTurn;
              volatile int atOnce;
              Cursor open() { return new Cursor(); }
              void queue() { serial.execute(() -> inTurn++); } // note: one thread
              void spawn() { new Thread(() -> atOnce++).start(); } // finding
              void spread(Executor pool) {
                Tally tally = new Tally();
                for (int i = 0; i < 4; i++) pool.execute(() -> tally.add());
              }
            }
            """,
            """
            class Demo {
              static volatile int count;
              public static void main(String[] args) {
                Runnable task = () -> count++; // finding
                new Thread(task).start();
                new Thread(task).start();
              }
            }
            """)
        .assertMarked(NON_ATOMIC_VOLATILE_UPDATE);
  }
}
