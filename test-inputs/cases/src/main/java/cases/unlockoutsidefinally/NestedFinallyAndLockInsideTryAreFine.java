package cases.unlockoutsidefinally;

import com.google.common.util.concurrent.Striped;
import java.io.IOException;
import java.io.Writer;
import java.util.concurrent.locks.Lock;

public class NestedFinallyAndLockInsideTryAreFine {
    private final Striped<Lock> locks = Striped.lock(32);

    public void append(String key, Writer journal) throws IOException {
        Lock lock = locks.get(key);
        lock.lock();
        try {
            journal.write(key);
        } finally {
            try {
                journal.flush();
            } finally {
                lock.unlock();
            }
        }
    }

    public void touch(String key, Runnable action) {
        Lock lock = locks.get(key);
        try {
            lock.lock();
            action.run();
        } finally {
            lock.unlock();
        }
    }
}
