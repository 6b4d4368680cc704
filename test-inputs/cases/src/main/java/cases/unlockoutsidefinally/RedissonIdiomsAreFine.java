package cases.unlockoutsidefinally;

import java.util.concurrent.TimeUnit;
import lombok.RequiredArgsConstructor;
import org.redisson.api.RLock;
import org.redisson.api.RReadWriteLock;
import org.redisson.api.RedissonClient;

@RequiredArgsConstructor
public class RedissonIdiomsAreFine {
    private final RedissonClient redisson;

    public void allocate(String seat, Runnable booking) throws InterruptedException {
        RLock lock = redisson.getLock(seat);
        try {
            if (lock.tryLock(2, 30, TimeUnit.SECONDS)) {
                booking.run();
            }
        } finally {
            if (lock.isHeldByCurrentThread()) {
                lock.unlock();
            }
        }
    }

    public void oncePerMinute(Runnable digest) throws InterruptedException {
        if (redisson.getLock("digest").tryLock(0, 60, TimeUnit.SECONDS)) {
            digest.run();
        }
    }

    public void read(Runnable query) {
        RReadWriteLock catalogue = redisson.getReadWriteLock("catalogue");
        catalogue.readLock().lock();
        try {
            query.run();
        } finally {
            catalogue.readLock().unlock();
        }
    }
}
