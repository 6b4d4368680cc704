package cases.unlockoutsidefinally;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;

public class SpinUntilAcquiredIsFine {
    private final Lock lock = new ReentrantLock();

    public boolean flush(Runnable write, BooleanSupplier cancelled) throws InterruptedException {
        while (!lock.tryLock(100, TimeUnit.MILLISECONDS)) {
            if (cancelled.getAsBoolean()) {
                return false;
            }
        }
        try {
            write.run();
            return true;
        } finally {
            lock.unlock();
        }
    }

    public void flushEitherWay(Runnable write, boolean mayWait) {
        if (mayWait) {
            lock.lock();
        } else if (!lock.tryLock()) {
            return;
        }
        try {
            write.run();
        } finally {
            lock.unlock();
        }
    }
}
