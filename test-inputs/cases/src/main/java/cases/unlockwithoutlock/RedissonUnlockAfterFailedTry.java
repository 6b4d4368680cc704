package cases.unlockwithoutlock;

import java.util.concurrent.TimeUnit;
import lombok.RequiredArgsConstructor;
import lombok.SneakyThrows;
import org.redisson.api.RLock;
import org.redisson.api.RedissonClient;

@RequiredArgsConstructor
public class RedissonUnlockAfterFailedTry {
    private final RedissonClient redisson;

    @SneakyThrows
    public void deduct(String sku, Runnable deduction) {
        RLock lock = redisson.getLock(sku);
        try {
            if (!lock.tryLock(1, 10, TimeUnit.SECONDS)) {
                throw new IllegalStateException("Busy");
            }
            deduction.run();
        } finally {
            lock.unlock(); // expect: UnlockWithoutLock
        }
    }

    public void restock(String sku, Runnable delivery) {
        RLock lock = redisson.getLock(sku);
        try {
            if (lock.tryLock()) {
                delivery.run();
            }
        } finally {
            if (lock.isLocked()) {
                lock.unlock(); // expect: UnlockWithoutLock
            }
        }
    }
}
