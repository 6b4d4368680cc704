package cases.unlockwithoutlock;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class OuterTryOnlyCatchesIsFine {
    private final Lock lock = new ReentrantLock();

    public void sync(Runnable work) {
        try {
            lock.lockInterruptibly();
            try {
                work.run();
            } finally {
                lock.unlock();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
