package cases.nonatomicvolatileupdate;

import java.math.BigDecimal;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

public class SalesFigures {
    private volatile long orders;
    private volatile long largest;
    private volatile boolean paused;
    private volatile BigDecimal revenue = BigDecimal.ZERO;
    private final ReadWriteLock lock = new ReentrantReadWriteLock();

    public void ordered() {
        orders++; // expect: NonAtomicVolatileUpdate
    }

    public void cancelled(int count) {
        orders -= count; // expect: NonAtomicVolatileUpdate
    }

    public void sized(long items) {
        largest = Math.max(largest, items); // expect: NonAtomicVolatileUpdate
    }

    public void toggle() {
        paused = !paused; // expect: NonAtomicVolatileUpdate
    }

    public void paid(BigDecimal amount) {
        revenue = revenue.add(amount); // expect: NonAtomicVolatileUpdate
    }

    public void imported() {
        lock.readLock().lock();
        try {
            orders++; // expect: NonAtomicVolatileUpdate
        } finally {
            lock.readLock().unlock();
        }
    }
}
