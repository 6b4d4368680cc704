package cases.unlockoutsidefinally;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.StampedLock;
import java.util.function.LongSupplier;

public class StampedVariantsLeftHeld {
    private final StampedLock lock = new StampedLock();
    private final Map<String, Long> fares = new HashMap<>();

    public long fare(String route) {
        long stamp = lock.readLock(); // expect: UnlockOutsideFinally
        Long fare = fares.get(route);
        if (fare == null) {
            return 0;
        }
        lock.unlockRead(stamp);
        return fare;
    }

    public void tryReprice(String route, LongSupplier tariff) {
        long stamp = lock.tryWriteLock(); // expect: UnlockOutsideFinally
        if (stamp != 0L) {
            fares.put(route, tariff.getAsLong());
            lock.unlockWrite(stamp);
        }
    }
}
