package dev.threadlint.checks.rules.locks;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.checks.catalog.RuleId.UNLOCK_OUTSIDE_FINALLY;

import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;

class UnlockOutsideFinallyTest {
  @Test
  void namesTheCallThatCanThrow() {
    Project.of(
            """
            class Seats {
              final Lock lock = new ReentrantLock();
              void book(Runnable booking) {
                lock.lock(); // finding: stays locked when Runnable.run throws
                booking.run();
                lock.unlock();
              }
            }
            """)
        .assertMarked(UNLOCK_OUTSIDE_FINALLY);
  }

  @Test
  void subjectIsTheLocalThatHoldsALookedUpLock() {
    Finding finding =
        Project.of(
                """
                class Seats {
                  final Map<String, Lock> rows = new ConcurrentHashMap<>();
                  void book(String name, Runnable booking) {
                    Lock row = rows.get(name);
                    row.lock();
                    booking.run();
                    row.unlock();
                  }
                }
                """)
            .finding(UNLOCK_OUTSIDE_FINALLY);

    assertThat(finding.subject()).isEqualTo("row");
  }

  @Test
  void onlyTheOwnerCanUnlock() {
    Project.of(
            """
            class Seats {
              final Lock lock = new ReentrantLock();
              void book(Executor pool, Runnable booking) {
                lock.lock(); // finding: on a thread that may not own it
                pool.execute(() -> { try { booking.run(); } finally { lock.unlock(); } });
              }
            }
            """)
        .assertMarked(UNLOCK_OUTSIDE_FINALLY);
  }

  @Test
  void ownLockMayBeLeftToACallbackUnlessAReturnComesFirst() {
    Project.of(
            """
            class Jobs {
              interface Turn { boolean tryLock(); void unlock(); }
              Turn turn;
              void start(Supplier<CompletableFuture<Void>> job) {
                if (turn.tryLock()) {
                  job.get().whenComplete((result, failure) -> turn.unlock());
                }
              }
              void startIfDue(Supplier<CompletableFuture<Void>> job, boolean due) {
                if (turn.tryLock()) { // finding: stays locked when
                  if (!due) {
                    return;
                  }
                  job.get().whenComplete((result, failure) -> turn.unlock());
                }
              }
            }
            """)
        .assertMarked(UNLOCK_OUTSIDE_FINALLY);
  }

  @Test
  void wrapperThatOnlyLocksCountsWhateverItsName() {
    Project.of(
            """
            class Seats {
              private final ReadWriteLock lock = new ReentrantReadWriteLock();
              private void before() { lock.writeLock().lock(); }
              private void after() { lock.writeLock().unlock(); }
              void book(Runnable booking) {
                before(); // finding: 'lock.writeLock()' stays locked
                booking.run();
                after();
              }
              void cancel(Runnable cancelling) {
                before();
                try { cancelling.run(); } finally { after(); }
              }
            }
            """)
        .assertMarked(UNLOCK_OUTSIDE_FINALLY);
  }

  @Test
  void assertingThatTryLockSucceededIsNoRisk() {
    Project.of(
            """
            class Seats {
              final Lock lock = new ReentrantLock();
              void book(Runnable booking) {
                org.springframework.util.Assert.state(lock.tryLock(), "Busy");
                try { booking.run(); } finally { lock.unlock(); }
              }
            }
            """)
        .assertMarked(UNLOCK_OUTSIDE_FINALLY);
  }

  @Test
  void lombokWrappersBesideAPickedMethodAreHarmless() {
    Project.of(
            """
            class Seats {
              final Lock gate = new ReentrantLock();
              @lombok.Locked
              void count(Runnable counting) {
                counting.run();
              }
              void book(Runnable booking) {
                gate.lock(); // finding: stays locked
                booking.run();
                gate.unlock();
              }
            }
            """)
        .assertMarked(UNLOCK_OUTSIDE_FINALLY);
  }

  @Test
  void counterThatALoopRaisesIsNoLongerZero() {
    Project.of(
            """
            class Seats {
              final Lock lock = new ReentrantLock();
              void book(List<String> rows, Runnable booking) {
                int count = 0;
                for (String row : rows) { count++; }
                if (count > 0) {
                  lock.lock(); // finding: stays locked
                  booking.run();
                  lock.unlock();
                }
              }
            }
            """)
        .assertMarked(UNLOCK_OUTSIDE_FINALLY);
  }

  @Test
  void callBeforeTheUnlockInTheFinallyIsGradedLikeAnyOther() {
    Project.of(
            """
            class Till {
              interface Span {
                void flush() throws java.util.concurrent.TimeoutException;
              }
              private final Lock lock = new ReentrantLock();
              int sales;
              void sell(List<Span> spans) {
                lock.lock();
                try { sales++; } finally { spans.remove(0); lock.unlock(); }
              }
              void refund(Span span) throws Exception {
                lock.lock(); // finding
                try { sales--; } finally { span.flush(); lock.unlock(); }
              }
            }
            """)
        .assertMarked(UNLOCK_OUTSIDE_FINALLY);
  }
}
