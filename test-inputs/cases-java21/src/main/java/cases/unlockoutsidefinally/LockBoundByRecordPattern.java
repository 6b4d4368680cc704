package cases.unlockoutsidefinally;

import java.util.concurrent.locks.Lock;

public class LockBoundByRecordPattern {
    public record Move(Lock from, Lock to, Runnable action) {
    }

    public void run(Object command) {
        if (command instanceof Move(var from, var to, var action)) {
            from.lock(); // expect: UnlockOutsideFinally
            try {
                action.run();
            } finally {
                to.unlock();
            }
        }
    }

    public Thread inBackground(Lock lock, Runnable action) {
        return Thread.startVirtualThread(() -> {
            lock.lock(); // expect: UnlockOutsideFinally
            action.run();
            lock.unlock();
        });
    }
}
