package cases.nonatomicvolatileupdate;

import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class LockedSalesFiguresAreFine {
    private final Lock lock = new ReentrantLock();
    private volatile long orders;
    private volatile long refunds;
    private volatile long seenAt;

    public LockedSalesFiguresAreFine(long carriedOver) {
        orders += carriedOver;
    }

    public synchronized void ordered() {
        orders++;
    }

    public synchronized void imported(List<Integer> batches) {
        batches.forEach(this::add);
    }

    private void add(int count) {
        orders += count;
    }

    public void refunded() {
        lock.lock();
        try {
            refunds++;
        } finally {
            lock.unlock();
        }
    }

    public void refundedIfFree() {
        if (lock.tryLock()) {
            try {
                refunds++;
            } finally {
                lock.unlock();
            }
        }
    }

    public void seen() {
        seenAt = System.nanoTime() + 1;
    }
}
