package cases.guardedby;

import com.google.errorprone.annotations.concurrent.GuardedBy;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class HeldThroughTryLockIsFine {
    private final Lock lock = new ReentrantLock(true);

    @GuardedBy("lock")
    private long lastBeat;

    public boolean beat(long now) throws InterruptedException {
        if (lock.tryLock(1, TimeUnit.SECONDS)) {
            lastBeat = now;
            lock.unlock();
            return true;
        }
        return false;
    }

    public long age(long now) throws InterruptedException {
        if (!lock.tryLock(1, TimeUnit.SECONDS)) {
            return -1;
        }
        try {
            return now - lastBeat;
        } finally {
            lock.unlock();
        }
    }
}
