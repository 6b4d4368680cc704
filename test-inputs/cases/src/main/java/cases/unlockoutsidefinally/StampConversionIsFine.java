package cases.unlockoutsidefinally;

import java.util.concurrent.locks.StampedLock;
import java.util.function.Supplier;

public class StampConversionIsFine {
    private final StampedLock lock = new StampedLock();
    private String leader;

    public String elect(Supplier<String> candidate) {
        long stamp = lock.readLock();
        try {
            while (leader == null) {
                long upgraded = lock.tryConvertToWriteLock(stamp);
                if (upgraded != 0L) {
                    stamp = upgraded;
                    leader = candidate.get();
                } else {
                    lock.unlockRead(stamp);
                    stamp = lock.writeLock();
                }
            }
            return leader;
        } finally {
            lock.unlock(stamp);
        }
    }

    public void resign(Runnable farewell) {
        lock.asWriteLock().lock();
        try {
            farewell.run();
        } finally {
            lock.asWriteLock().unlock();
        }
    }
}
