package cases.unlockwithoutlock;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;

public class GuardedUnlocksAreFine {
    private final ReentrantLock lock = new ReentrantLock();

    public void byOwnership(Runnable work) throws InterruptedException {
        try {
            lock.lockInterruptibly();
            work.run();
        } finally {
            if (lock.isHeldByCurrentThread()) {
                lock.unlock();
            }
        }
    }

    public void byFlag(Runnable work) throws InterruptedException {
        boolean acquired = false;
        try {
            acquired = lock.tryLock(1, TimeUnit.SECONDS);
            if (!acquired) {
                return;
            }
            work.run();
        } finally {
            if (acquired) {
                lock.unlock();
            }
        }
    }

    public void byAssignedCondition(Runnable work) {
        boolean acquired = false;
        try {
            if ((acquired = lock.tryLock())) {
                work.run();
            }
        } finally {
            if (acquired) {
                lock.unlock();
            }
        }
    }
}
