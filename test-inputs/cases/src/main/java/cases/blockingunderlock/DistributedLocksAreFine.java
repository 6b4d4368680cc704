package cases.blockingunderlock;

import java.util.concurrent.locks.Lock;
import lombok.RequiredArgsConstructor;
import org.redisson.api.RLock;
import org.redisson.api.RedissonClient;
import org.springframework.jdbc.core.JdbcTemplate;

@RequiredArgsConstructor
public class DistributedLocksAreFine {
    private final RedissonClient redisson;
    private final JdbcTemplate jdbc;

    public void deduct(String sku) {
        RLock lock = redisson.getLock(sku);
        lock.lock();
        try {
            jdbc.update("update stock set free = free - 1 where sku = ?", sku);
        } finally {
            lock.unlock();
        }
    }

    public void reset(String sku) {
        Lock lock = redisson.getReadWriteLock(sku).writeLock();
        lock.lock();
        try {
            jdbc.update("update stock set free = 0 where sku = ?", sku);
        } finally {
            lock.unlock();
        }
    }
}
