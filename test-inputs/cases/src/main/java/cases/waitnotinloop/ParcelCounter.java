package cases.waitnotinloop;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class ParcelCounter {
    private final Queue<String> parcels = new ArrayDeque<>();
    private final Lock lock = new ReentrantLock();
    private final Condition arrived = lock.newCondition();

    public synchronized String take() throws InterruptedException {
        if (parcels.isEmpty()) {
            wait(); // expect: WaitNotInLoop
        }
        return parcels.remove();
    }

    public synchronized String takeWithin(long millis) throws InterruptedException {
        if (parcels.isEmpty()) {
            wait(millis); // expect: WaitNotInLoop
        }
        return parcels.remove();
    }

    public synchronized String takeAfterOneSignal() throws InterruptedException {
        while (parcels.isEmpty()) {
            wait(); // expect: WaitNotInLoop
            break;
        }
        return parcels.remove();
    }

    public String collect() throws InterruptedException {
        lock.lock();
        try {
            if (parcels.isEmpty()) {
                arrived.await(); // expect: WaitNotInLoop
            }
            return parcels.poll();
        } finally {
            lock.unlock();
        }
    }

    public String collectStubbornly() {
        lock.lock();
        try {
            if (parcels.isEmpty()) {
                arrived.awaitUninterruptibly(); // expect: WaitNotInLoop
            }
            return parcels.poll();
        } finally {
            lock.unlock();
        }
    }

    public synchronized String takeByHelper() throws InterruptedException {
        if (parcels.isEmpty()) {
            pause();
        }
        return parcels.remove();
    }

    private void pause() throws InterruptedException {
        wait(); // expect: WaitNotInLoop
    }
}
