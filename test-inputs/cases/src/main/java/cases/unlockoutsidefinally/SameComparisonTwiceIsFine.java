package cases.unlockoutsidefinally;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class SameComparisonTwiceIsFine {
    private final Lock lock = new ReentrantLock();
    private Object owner = new Object();

    public void update(Object caller, Runnable change) {
        if (caller != owner) {
            lock.lock();
        }
        try {
            change.run();
        } finally {
            if (caller != owner) {
                lock.unlock();
            }
        }
    }
}
