package cases.unlockoutsidefinally;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class AcquireOrThrowHelperIsFine {
    private final Lock lock = new ReentrantLock();

    public void reconfigure(Runnable change) {
        acquireOrFail();
        try {
            change.run();
        } finally {
            lock.unlock();
        }
    }

    private void acquireOrFail() {
        try {
            if (!lock.tryLock(5, TimeUnit.SECONDS)) {
                throw new IllegalStateException("Configuration is busy");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
