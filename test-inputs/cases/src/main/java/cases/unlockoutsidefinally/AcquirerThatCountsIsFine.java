package cases.unlockoutsidefinally;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class AcquirerThatCountsIsFine {
    private final Lock lock = new ReentrantLock();

    public void locate(Runnable lookUp, Runnable meter) {
        takeLock(meter);
        try {
            lookUp.run();
        } finally {
            lock.unlock();
        }
    }

    private void takeLock(Runnable meter) {
        lock.lock();
        meter.run();
    }
}
