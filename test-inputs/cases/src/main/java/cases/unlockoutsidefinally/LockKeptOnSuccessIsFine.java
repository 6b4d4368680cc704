package cases.unlockoutsidefinally;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class LockKeptOnSuccessIsFine {
    private final Lock lock = new ReentrantLock();

    public void newCommit(Runnable prepare) {
        boolean ready = false;
        lock.lock();
        try {
            prepare.run();
            ready = true;
        } finally {
            if (!ready) {
                lock.unlock();
            }
        }
    }

    public void done(Runnable publish) {
        try {
            publish.run();
        } finally {
            lock.unlock();
        }
    }
}
