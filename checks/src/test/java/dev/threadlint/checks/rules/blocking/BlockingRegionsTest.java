package dev.threadlint.checks.rules.blocking;

import static dev.threadlint.checks.catalog.RuleId.BLOCKING_IN_COMMON_POOL;
import static dev.threadlint.checks.catalog.RuleId.BLOCKING_IN_MAP_COMPUTE;
import static dev.threadlint.checks.catalog.RuleId.BLOCKING_UNDER_LOCK;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;

class BlockingRegionsTest {
  @Test
  void eachRuleNamesItsRegion() {
    Project.of(
            """
            class Notes {
              final Lock lock = new ReentrantLock();
              final Map<Path, String> texts = new ConcurrentHashMap<>();
              String locked(Path file) {
                lock.lock();
                try {
                  return read(file); // finding: File IO while holding 'lock'
                } finally {
                  lock.unlock();
                }
              }
              String cached(Path file) {
                return texts.computeIfAbsent(file, Notes::read); // finding: File IO inside computeIfAbsent of 'texts'
              }
              Map<Path, String> all(List<Path> files) {
                return files.parallelStream()
                    .collect(Collectors.toMap(file -> file, Notes::read)); // finding: File IO in a parallel stream
              }
              static String read(Path file) {
                try { return Files.readString(file); } catch (IOException e) { throw new UncheckedIOException(e); }
              }
            }
            """)
        .assertMarked(BLOCKING_UNDER_LOCK, BLOCKING_IN_MAP_COMPUTE, BLOCKING_IN_COMMON_POOL);
  }

  @Test
  void callUnderAMonitorIsLeftToThatRule() {
    Project.of(
            """
            class Notes {
              final Lock lock = new ReentrantLock();
              final Map<Path, String> texts = new ConcurrentHashMap<>();
              synchronized String locked(Path file) {
                lock.lock();
                try { return read(file); } finally { lock.unlock(); }
              }
              synchronized String cached(Path file) {
                return texts.computeIfAbsent(file, Notes::read);
              }
              synchronized List<String> all(List<Path> files) {
                return files.parallelStream().map(Notes::read).toList();
              }
              static String read(Path file) {
                try { return Files.readString(file); } catch (IOException e) { throw new UncheckedIOException(e); }
              }
            }
            """)
        .assertMarked(BLOCKING_UNDER_LOCK, BLOCKING_IN_MAP_COMPUTE, BLOCKING_IN_COMMON_POOL);
  }

  @Test
  void calleeThatTakesTheSameLockHasTheOnlyFinding() {
    Project.of(
            """
            class Notes {
              final Lock lock = new ReentrantLock();
              void pauseTwice() throws InterruptedException {
                lock.lock();
                try { pause(); pause(); } finally { lock.unlock(); }
              }
              void pause() throws InterruptedException {
                lock.lock();
                try { Thread.sleep(5); } finally { lock.unlock(); } // finding: Sleep
              }
            }
            """)
        .assertMarked(BLOCKING_UNDER_LOCK);
  }

  @Test
  void conditionOfAnotherLockDoesNotGiveThisOneUp() {
    Project.of(
            """
            class Notes {
              final Lock outer = new ReentrantLock();
              final Lock inner = new ReentrantLock();
              final Condition written = inner.newCondition();
              void take() throws InterruptedException {
                outer.lock();
                try {
                  inner.lock();
                  try { written.await(); } finally { inner.unlock(); } // finding: while holding 'outer'
                } finally {
                  outer.unlock();
                }
              }
            }
            """)
        .assertMarked(BLOCKING_UNDER_LOCK);
  }

  @Test
  void fieldThatAHelperSetsIsTestedAfresh() {
    Project.of(
            """
            class Notes {
              final Lock lock = new ReentrantLock();
              List<String> pages;
              void open() throws InterruptedException {
                lock.lock();
                try {
                  if (pages != null) { return; }
                  load();
                  if (pages == null) { return; }
                  Thread.sleep(5); // note: runs once
                } finally {
                  lock.unlock();
                }
              }
              void load() { pages = new ArrayList<>(); }
            }
            """)
        .assertMarked(BLOCKING_UNDER_LOCK);
  }
}
