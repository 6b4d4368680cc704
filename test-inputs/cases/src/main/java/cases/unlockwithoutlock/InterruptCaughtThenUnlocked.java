package cases.unlockwithoutlock;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class InterruptCaughtThenUnlocked {
    private final Lock lock = new ReentrantLock();

    public void close(Runnable summary) {
        try {
            lock.lockInterruptibly();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        try {
            summary.run();
        } finally {
            lock.unlock(); // expect: UnlockWithoutLock
        }
    }
}
