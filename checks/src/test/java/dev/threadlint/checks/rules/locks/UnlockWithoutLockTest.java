package dev.threadlint.checks.rules.locks;

import static dev.threadlint.checks.catalog.RuleId.UNLOCK_WITHOUT_LOCK;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;

class UnlockWithoutLockTest {
  @Test
  void namesTheAttemptThatFailed() {
    Project.of(
            """
            class Seats {
              final ReentrantLock lock = new ReentrantLock();
              void book(Runnable booking) throws InterruptedException {
                try {
                  lock.lockInterruptibly();
                  booking.run();
                } finally {
                  lock.unlock(); // finding: 'lock' is unlocked even when lockInterruptibly did not get it
                }
              }
            }
            """)
        .assertMarked(UNLOCK_WITHOUT_LOCK);
  }

  @Test
  void isLockedIsNoGuard() {
    Project.of(
            """
            class Seats {
              final ReentrantLock lock = new ReentrantLock();
              void book(Runnable booking) {
                try {
                  if (lock.tryLock()) { booking.run(); }
                } finally {
                  if (lock.isLocked()) { lock.unlock(); } // finding: tryLock did not get it
                }
              }
            }
            """)
        .assertMarked(UNLOCK_WITHOUT_LOCK);
  }

  @Test
  void guardsThatSpeakOfThisThreadAreEnough() {
    Project.of(
            """
            class Seats {
              final ReentrantLock lock = new ReentrantLock();
              final ReentrantReadWriteLock plan = new ReentrantReadWriteLock();
              void book(Runnable booking) {
                try {
                  if (lock.tryLock()) { booking.run(); }
                } finally {
                  if (lock.getHoldCount() > 0) { lock.unlock(); }
                }
              }
              void move(Runnable moving) {
                try {
                  if (plan.writeLock().tryLock()) { moving.run(); }
                } finally {
                  if (plan.isWriteLockedByCurrentThread()) { plan.writeLock().unlock(); }
                }
              }
              void cancel(Runnable cancelling) {
                AtomicBoolean mine = new AtomicBoolean();
                try {
                  mine.set(lock.tryLock());
                  if (mine.get()) { cancelling.run(); }
                } finally {
                  if (mine.get()) { lock.unlock(); }
                }
              }
              void swap(Runnable swapping) {
                try {
                  if (lock.tryLock()) { swapping.run(); }
                } finally {
                  unlockIfMine();
                }
              }
              private void unlockIfMine() {
                if (lock.isHeldByCurrentThread()) { lock.unlock(); }
              }
            }
            """)
        .assertMarked(UNLOCK_WITHOUT_LOCK, RuleId.UNLOCK_OUTSIDE_FINALLY);
  }
}
