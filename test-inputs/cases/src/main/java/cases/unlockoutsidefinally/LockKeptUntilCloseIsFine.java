package cases.unlockoutsidefinally;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class LockKeptUntilCloseIsFine {
    private final Lock lock = new ReentrantLock();

    public void open(Runnable load) {
        lock.lock();
        try {
            load.run();
        } catch (RuntimeException e) {
            lock.unlock();
            throw e;
        }
    }

    public void close(Runnable save) {
        try {
            save.run();
        } finally {
            lock.unlock();
        }
    }
}
