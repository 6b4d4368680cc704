package cases.unlockoutsidefinally;

import java.util.concurrent.Executor;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class OtherLocksAndSharedReleasesAreFine {
    private final Lock lock = new ReentrantLock();
    private boolean unlockBeforeSending;

    public void resign(Executor pool, Lock seat) {
        lock.lock();
        try {
            pool.execute(new Resignation(seat));
        } finally {
            lock.unlock();
        }
    }

    public void dispatch(Lock order, Runnable send) {
        order.lock();
        try {
            hand(order, send);
        } finally {
            if (!unlockBeforeSending) {
                order.unlock();
            }
        }
    }

    private void hand(Lock order, Runnable send) {
        if (unlockBeforeSending) {
            order.unlock();
        }
        send.run();
    }

    record Resignation(Lock lock) implements Runnable {
        @Override
        public void run() {
            lock.unlock();
        }
    }
}
