package cases.unlockoutsidefinally;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class SecondTryLockFailsAndFirstStaysHeld {
    private final Lock source = new ReentrantLock();
    private final Lock target = new ReentrantLock();

    public void move(Runnable transfer) {
        if (source.tryLock()) { // expect: UnlockOutsideFinally
            if (target.tryLock()) {
                try {
                    transfer.run();
                } finally {
                    target.unlock();
                    source.unlock();
                }
            }
        }
    }
}
