package cases.unlockwithoutlock;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import lombok.extern.slf4j.Slf4j;

@Slf4j
public class ResultKeptButNotHeeded {
    private final ReadWriteLock rates = new ReentrantReadWriteLock();

    public void update(Runnable change) {
        Lock write = rates.writeLock();
        boolean acquired = write.tryLock();
        try {
            if (acquired) {
                change.run();
            }
        } finally {
            rates.writeLock().unlock(); // expect: UnlockWithoutLock
        }
    }

    public void report(Runnable query) {
        if (!rates.readLock().tryLock()) {
            log.warn("Rates are being updated");
        }
        try {
            query.run();
        } finally {
            rates.readLock().unlock(); // expect: UnlockWithoutLock
        }
    }
}
