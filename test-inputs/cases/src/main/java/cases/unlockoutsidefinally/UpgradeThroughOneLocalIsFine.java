package cases.unlockoutsidefinally;

import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** One local names whichever view is held, so one unlock serves both. */
public class UpgradeThroughOneLocalIsFine {
    private final ReadWriteLock guard = new ReentrantReadWriteLock();

    public void ensure(Map<String, String> routes, String host) {
        Lock held = guard.readLock();
        held.lock();
        try {
            if (!routes.containsKey(host)) {
                held.unlock();
                held = guard.writeLock();
                held.lock();
                routes.putIfAbsent(host, "default");
            }
        } finally {
            held.unlock();
        }
    }
}
