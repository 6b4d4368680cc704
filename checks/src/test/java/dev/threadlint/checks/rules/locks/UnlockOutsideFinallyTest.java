package dev.threadlint.checks.rules.locks;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.checks.catalog.RuleId.UNLOCK_OUTSIDE_FINALLY;

import dev.threadlint.checks.catalog.RuleId;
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
              static class Turn {
                private final AtomicBoolean taken = new AtomicBoolean();
                boolean tryLock() { return taken.compareAndSet(false, true); }
                void unlock() { taken.set(false); }
              }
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

  @Test
  void callBeforeTheTryIsANoteUnlessItIsShownToThrow() {
    Project.of(
            """
            class Seats {
              private final Lock lock = new ReentrantLock();
              int free;
              void book(String count) {
                lock.lock(); // note: nothing shows that String.substring throws
                String digits = count.substring(1);
                try { free -= digits.length(); } finally { lock.unlock(); }
              }
              void cancel(String count, Runnable audit) {
                lock.lock(); // finding: when Runnable.run throws
                String digits = count.substring(1);
                audit.run();
                try { free += digits.length(); } finally { lock.unlock(); }
              }
            }
            """)
        .assertMarked(UNLOCK_OUTSIDE_FINALLY);
  }

  @Test
  void plainReturnIsNamedByTheLineBeforeIt() {
    Project.of(
            """
            class Seats {
              private final Lock lock = new ReentrantLock();
              void book(List<String> rows) {
                lock.lock(); // finding: when the method returns after line 5
                if (rows.isEmpty()) {
                  return;
                }
                try { rows.clear(); } finally { lock.unlock(); }
              }
            }
            """)
        .assertMarked(UNLOCK_OUTSIDE_FINALLY);
  }

  @Test
  void lockThatOtherCodeCanReleaseIsANote() {
    Project.of(
            """
            class Seats {
              private final Lock lock = new ReentrantLock();
              private final Lock row = new ReentrantLock();
              void book(boolean keep) {
                lock.lock(); // note: Seats.finish can release it
                if (!keep) { lock.unlock(); }
              }
              void finish() { lock.unlock(); }
              void claim(List<Lock> untilCommit, boolean keep) {
                row.lock(); // note: it is given to other code
                if (keep) { untilCommit.add(row); } else { row.unlock(); }
              }
            }
            """)
        .assertMarked(UNLOCK_OUTSIDE_FINALLY);
  }

  @Test
  void lockThatIsNeverUnlockedMustBeConfined() {
    Project.of(
            """
            public class Seats {
              private final Lock own = new ReentrantLock();
              public final Lock open = new ReentrantLock();
              public void acquire() { own.lock(); } // finding: is never unlocked here
              public void book() { acquire(); }
              public void reserve() { open.lock(); } // note: outside the module
            }
            """)
        .assertMarked(UNLOCK_OUTSIDE_FINALLY);
  }

  @Test
  void guardThatIsNotClosedLeavesItsLockHeld() {
    Project.of(
            """
            class Seats {
              static final class Guard implements AutoCloseable {
                private final Lock held;
                Guard(Lock lock) { held = lock; lock.lock(); }
                public void close() { held.unlock(); }
              }
              private final Lock lock = new ReentrantLock();
              Guard hold() { return new Guard(lock); }
              void book(Runnable booking) {
                try (Guard guard = hold()) { booking.run(); }
              }
              void cancel(Runnable cancelling) {
                Guard guard = hold(); // finding: 'lock' stays locked when Runnable.run throws
                cancelling.run();
                guard.close();
              }
              void move() {
                hold(); // finding: 'lock' is never unlocked here
              }
            }
            """)
        .assertMarked(UNLOCK_OUTSIDE_FINALLY);
  }

  @Test
  void classIsALockByWhatItDoes() {
    Project.of(
            """
            class Seats {
              static final class Door {
                private boolean shut;
                synchronized void in() throws InterruptedException { while (shut) { wait(); } shut = true; }
                synchronized void out() { shut = false; notifyAll(); }
              }
              static final class AccountLock {
                private boolean frozen;
                void lock() { frozen = true; }
                void unlock() { frozen = false; }
              }
              void book(Door door, Runnable booking) throws InterruptedException {
                door.in(); // finding: stays locked when Runnable.run throws
                booking.run();
                door.out();
              }
              void review(AccountLock account, Runnable review) {
                account.lock();
                review.run();
                account.unlock();
              }
            }
            """)
        .assertMarked(UNLOCK_OUTSIDE_FINALLY);
  }

  @Test
  void lockBehindAGuardIsHeldWhileItsBlockRuns() {
    Project.of(
            """
            class Seats {
              static final class Turnstile extends ReentrantLock implements AutoCloseable {
                Turnstile enter() { lock(); return this; }
                public void close() { unlock(); }
              }
              private final Turnstile turnstile = new Turnstile();
              int free;
              public void book() throws InterruptedException {
                try (Turnstile held = turnstile.enter()) {
                  Thread.sleep(100); // finding: while holding 'turnstile'
                }
                Thread.sleep(100);
              }
              public int free() {
                try (Turnstile held = turnstile.enter()) { return free; }
              }
            }
            """)
        .assertMarked(RuleId.BLOCKING_UNDER_LOCK);
  }
}
