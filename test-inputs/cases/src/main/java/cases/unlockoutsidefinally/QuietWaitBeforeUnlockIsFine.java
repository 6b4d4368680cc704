package cases.unlockoutsidefinally;

import java.util.concurrent.Future;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class QuietWaitBeforeUnlockIsFine {
    private final Lock lock = new ReentrantLock();

    public void query(Runnable statement, Future<?> timer) {
        lock.lock();
        try {
            statement.run();
        } finally {
            stop(timer);
            lock.unlock();
        }
    }

    private static void stop(Future<?> timer) {
        timer.cancel(true);
        try {
            Thread.sleep(10);
        } catch (InterruptedException e) {
            System.err.println(e);
        }
    }
}
