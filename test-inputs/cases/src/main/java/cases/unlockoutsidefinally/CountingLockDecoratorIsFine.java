package cases.unlockoutsidefinally;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.ReentrantLock;

public class CountingLockDecoratorIsFine extends ReentrantLock {
    private final LongAdder contended = new LongAdder();

    @Override
    public void lock() {
        if (!super.tryLock()) {
            contended.increment();
            super.lock();
        }
    }

    @Override
    public boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException {
        boolean acquired = super.tryLock(timeout, unit);
        if (!acquired) {
            contended.increment();
        }
        return acquired;
    }
}
