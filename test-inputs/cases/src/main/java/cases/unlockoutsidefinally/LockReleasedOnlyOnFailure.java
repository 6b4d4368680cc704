package cases.unlockoutsidefinally;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class LockReleasedOnlyOnFailure {
    private final Lock lock = new ReentrantLock();

    public void open(Runnable load) {
        lock.lock(); // expect: UnlockOutsideFinally
        try {
            load.run();
        } catch (RuntimeException e) {
            lock.unlock();
            throw e;
        }
    }

    public void close(Runnable save) {
        save.run();
    }
}
