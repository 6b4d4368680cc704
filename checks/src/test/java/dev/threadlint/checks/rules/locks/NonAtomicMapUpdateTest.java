package dev.threadlint.checks.rules.locks;

import static dev.threadlint.checks.catalog.RuleId.NON_ATOMIC_MAP_UPDATE;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;

class NonAtomicMapUpdateTest {
  @Test
  void namesBothSteps() {
    Project.of(
            """
            class Visits {
              final Map<String, Integer> counts = new ConcurrentHashMap<>();
              void add(String page) {
                counts.put(page, counts.getOrDefault(page, 0) + 1); // finding: 'counts' between getOrDefault and put
              }
            }
            """)
        .assertMarked(NON_ATOMIC_MAP_UPDATE);
  }

  @Test
  void objectThatLostToAnotherMustNotBeUsed() {
    Project.of(
            """
            class Visits {
              final ConcurrentMap<String, LongAdder> counts = new ConcurrentHashMap<>();
              void add(String page) {
                LongAdder count = counts.get(page);
                if (count == null) {
                  count = new LongAdder();
                  counts.putIfAbsent(page, count); // finding: is used even if putIfAbsent kept another
                }
                count.increment();
              }
              void addSafely(String page) {
                LongAdder count = counts.get(page);
                if (count == null) {
                  count = new LongAdder();
                  counts.putIfAbsent(page, count);
                  count = counts.get(page);
                }
                count.increment();
              }
            }
            """)
        .assertMarked(NON_ATOMIC_MAP_UPDATE);
  }

  @Test
  void lockOfEveryCallerOrOfAHelperCounts() {
    Project.of(
            """
            class Visits {
              final Map<String, Integer> counts = new ConcurrentHashMap<>();
              final Map<String, Integer> errors = new ConcurrentHashMap<>();
              final Lock lock = new ReentrantLock();
              synchronized void add(String page) { count(page); }
              private void count(String page) { counts.put(page, counts.get(page) + 1); }
              void fail(String page) { locked(() -> errors.put(page, errors.get(page) + 1)); }
              private void locked(Runnable update) {
                lock.lock();
                try { update.run(); } finally { lock.unlock(); }
              }
            }
            """)
        .assertMarked(NON_ATOMIC_MAP_UPDATE);
  }
}
