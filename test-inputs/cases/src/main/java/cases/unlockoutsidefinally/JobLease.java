package cases.unlockoutsidefinally;

import java.util.concurrent.atomic.AtomicReference;

public final class JobLease {
    private final AtomicReference<Thread> owner = new AtomicReference<>();

    public boolean tryLock() {
        return owner.compareAndSet(null, Thread.currentThread());
    }

    public void unlock() {
        owner.compareAndSet(Thread.currentThread(), null);
    }
}
