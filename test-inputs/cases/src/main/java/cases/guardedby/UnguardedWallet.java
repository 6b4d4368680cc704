package cases.guardedby;

import com.google.errorprone.annotations.concurrent.GuardedBy;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class UnguardedWallet {
    private final Lock lock = new ReentrantLock();
    @GuardedBy("this")
    private long cents;
    @GuardedBy("lock")
    private int visits;

    public long balance() {
        return cents; // expect: GuardedBy
    }

    public synchronized void visitUnderWrongLock() {
        visits++; // expect: GuardedBy
    }

    public void visitIfFree() {
        if (lock.tryLock()) {
            lock.unlock();
        } else {
            visits++; // expect: GuardedBy
        }
    }

    public int visitsAfterUnlock() {
        lock.lock();
        lock.unlock();
        return visits; // expect: GuardedBy
    }

    public synchronized void payLater(Executor pool) {
        pool.execute(() -> cents--); // expect: GuardedBy
    }

    public synchronized void take(UnguardedWallet other) {
        cents += 1;
        other.cents -= 1; // expect: GuardedBy
    }
}
