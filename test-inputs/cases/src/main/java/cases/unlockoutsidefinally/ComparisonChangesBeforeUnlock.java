package cases.unlockoutsidefinally;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class ComparisonChangesBeforeUnlock {
    private final Lock lock = new ReentrantLock();
    private Object owner = new Object();

    public void update(Object caller, Runnable change) {
        if (caller != owner) {
            lock.lock(); // note: UnlockOutsideFinally
        }
        try {
            change.run();
            owner = caller;
        } finally {
            if (caller != owner) {
                lock.unlock();
            }
        }
    }
}
