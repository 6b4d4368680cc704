package cases.unlockoutsidefinally;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

public abstract class GuardedState {
    private final ReentrantReadWriteLock views = new ReentrantReadWriteLock();
    protected final Lock read = views.readLock();
    protected final Lock write = views.writeLock();

    protected void doneReading() {
        read.unlock();
    }
}
