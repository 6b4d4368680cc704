package cases.unlockwithoutlock;

import com.google.common.base.Preconditions;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import lombok.extern.slf4j.Slf4j;

@Slf4j
public class AcquiredOnEveryPathIsFine {
    private final Lock lock = new ReentrantLock();

    public void fallBackToWaiting(Runnable work) {
        if (!lock.tryLock()) {
            log.debug("Contended");
            lock.lock();
        }
        try {
            work.run();
        } finally {
            lock.unlock();
        }
    }

    public void plainLockInsideTry(Runnable work) {
        try {
            lock.lock();
            work.run();
        } finally {
            lock.unlock();
        }
    }

    public void checked(Runnable work) {
        Preconditions.checkState(lock.tryLock(), "Already running");
        try {
            work.run();
        } finally {
            lock.unlock();
        }
    }

    public void bothNeeded(boolean due, Runnable work) {
        if (due && lock.tryLock()) {
            try {
                work.run();
            } finally {
                lock.unlock();
            }
        }
    }
}
