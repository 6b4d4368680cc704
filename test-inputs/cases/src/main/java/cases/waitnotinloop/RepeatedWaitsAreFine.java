package cases.waitnotinloop;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class RepeatedWaitsAreFine {
    private final Queue<String> parcels = new ArrayDeque<>();
    private final Lock lock = new ReentrantLock();
    private final Condition arrived = lock.newCondition();

    public synchronized String take() throws InterruptedException {
        while (parcels.isEmpty()) {
            wait();
        }
        return parcels.remove();
    }

    public String takeInRounds() throws InterruptedException {
        while (true) {
            synchronized (this) {
                if (!parcels.isEmpty()) {
                    return parcels.remove();
                }
                wait();
            }
        }
    }

    public String collect() throws InterruptedException {
        lock.lock();
        try {
            while (parcels.isEmpty()) {
                arrived.await();
            }
            return parcels.poll();
        } finally {
            lock.unlock();
        }
    }

    public synchronized String takeByHelper() throws InterruptedException {
        while (parcels.isEmpty()) {
            pause();
        }
        return parcels.remove();
    }

    private void pause() throws InterruptedException {
        wait();
    }

    public synchronized String takeAgain() throws InterruptedException {
        if (parcels.isEmpty()) {
            wait();
            return takeAgain();
        }
        return parcels.remove();
    }

    public void opened(CountDownLatch opening) throws InterruptedException {
        opening.await();
    }
}
