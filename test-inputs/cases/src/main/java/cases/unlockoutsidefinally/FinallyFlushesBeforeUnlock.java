package cases.unlockoutsidefinally;

import java.io.IOException;
import java.io.Writer;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class FinallyFlushesBeforeUnlock {
    private final Lock lock = new ReentrantLock();

    public void append(Writer journal, String entry) throws IOException {
        lock.lock(); // expect: UnlockOutsideFinally
        try {
            journal.write(entry);
        } finally {
            journal.flush();
            lock.unlock();
        }
    }
}
