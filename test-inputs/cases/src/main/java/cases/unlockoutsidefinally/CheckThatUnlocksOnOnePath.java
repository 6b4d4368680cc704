package cases.unlockoutsidefinally;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class CheckThatUnlocksOnOnePath {
    private final Lock lock = new ReentrantLock();
    private boolean closed;
    private boolean empty;

    public void read(Runnable reader) {
        ensureOpen();
        try {
            reader.run();
        } finally {
            lock.unlock();
        }
    }

    private void ensureOpen() {
        lock.lock(); // note: UnlockOutsideFinally
        if (closed) {
            lock.unlock();
            return;
        }
        empty = false;
    }
}
