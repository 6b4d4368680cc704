package cases.guardedby;

import com.google.errorprone.annotations.concurrent.GuardedBy;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class GuardedWalletIsFine {
    private final Lock lock = new ReentrantLock();
    @GuardedBy("this")
    private long cents;
    @GuardedBy("lock")
    private int visits;

    public GuardedWalletIsFine(long opening) {
        cents = opening;
    }

    public synchronized void pay(long amount) {
        deduct(amount);
    }

    private void deduct(long amount) {
        cents -= amount;
    }

    public synchronized void payAll(List<Long> amounts) {
        amounts.forEach(amount -> cents -= amount);
    }

    public void visitIfFree() {
        if (lock.tryLock()) {
            try {
                visits++;
            } finally {
                lock.unlock();
            }
        }
    }

    public void visit() {
        locked(() -> visits++);
    }

    private void locked(Runnable job) {
        lock.lock();
        try {
            job.run();
        } finally {
            lock.unlock();
        }
    }

    public void give(GuardedWalletIsFine other) {
        synchronized (other) {
            other.cents++;
        }
    }
}
