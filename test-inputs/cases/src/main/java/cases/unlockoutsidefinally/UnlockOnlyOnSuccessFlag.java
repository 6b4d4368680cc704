package cases.unlockoutsidefinally;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;

public class UnlockOnlyOnSuccessFlag {
    private final Lock lock = new ReentrantLock();

    public void commit(BooleanSupplier write) {
        boolean written = false;
        lock.lock(); // expect: UnlockOutsideFinally
        try {
            written = write.getAsBoolean();
        } finally {
            if (written) {
                lock.unlock();
            }
        }
    }
}
