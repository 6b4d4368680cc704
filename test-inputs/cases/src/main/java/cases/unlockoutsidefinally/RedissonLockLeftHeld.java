package cases.unlockoutsidefinally;

import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import lombok.RequiredArgsConstructor;
import org.redisson.api.RLock;
import org.redisson.api.RedissonClient;

@RequiredArgsConstructor
public class RedissonLockLeftHeld {
    private final RedissonClient redisson;

    public void redeem(String voucher, Runnable redemption) {
        RLock lock = redisson.getLock("voucher:" + voucher);
        lock.lock(); // expect: UnlockOutsideFinally
        redemption.run();
        lock.unlock();
    }

    public boolean draw(String raffle, BooleanSupplier open, Runnable draw) throws InterruptedException {
        RLock lock = redisson.getLock("raffle:" + raffle);
        boolean won = lock.tryLock(3, TimeUnit.SECONDS); // expect: UnlockOutsideFinally
        if (!won || !open.getAsBoolean()) {
            return false;
        }
        try {
            draw.run();
            return true;
        } finally {
            lock.unlock();
        }
    }
}
