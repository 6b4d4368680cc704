package cases.unlockoutsidefinally;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class ThrowInSwitchBeforeTry {
    private final Lock lock = new ReentrantLock();
    private int state;

    public void advance(Runnable action) {
        lock.lock(); // expect: UnlockOutsideFinally
        int next = switch (state) {
            case 0 -> 1;
            case 1 -> 2;
            default -> throw new IllegalStateException("Already closed");
        };
        try {
            action.run();
            state = next;
        } finally {
            lock.unlock();
        }
    }
}
