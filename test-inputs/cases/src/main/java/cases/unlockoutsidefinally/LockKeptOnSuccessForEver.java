package cases.unlockoutsidefinally;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class LockKeptOnSuccessForEver {
    private final Lock lock = new ReentrantLock();

    public void newCommit(Runnable prepare) {
        boolean ready = false;
        lock.lock(); // expect: UnlockOutsideFinally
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
        publish.run();
    }
}
