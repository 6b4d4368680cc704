package cases.unlockoutsidefinally;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class AcquirerThatNobodyUndoes {
    private final Lock lock = new ReentrantLock();

    public void locate(Runnable lookUp, Runnable meter) {
        takeLock(meter);
    }

    private void takeLock(Runnable meter) {
        lock.lock(); // expect: UnlockOutsideFinally
        meter.run();
    }
}
