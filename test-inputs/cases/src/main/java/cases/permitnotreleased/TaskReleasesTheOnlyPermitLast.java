package cases.permitnotreleased;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;

public class TaskReleasesTheOnlyPermitLast {
    private static final Semaphore EXPIRING = new Semaphore(1);
    private final Semaphore sweeping = new Semaphore(1);
    private final Semaphore compacting = new Semaphore(1);
    private final Map<String, Long> entries = new ConcurrentHashMap<>();

    public void sweep(Executor pool, String key) {
        if (sweeping.tryAcquire()) { // expect: PermitNotReleased
            pool.execute(() -> {
                entries.remove(key.trim());
                sweeping.release();
            });
        }
    }

    public void compact(Executor pool, String key) {
        if (compacting.tryAcquire()) {
            pool.execute(() -> {
                try {
                    entries.remove(key.trim());
                } finally {
                    compacting.release();
                }
            });
        }
    }

    public void expire(Executor pool) {
        if (EXPIRING.tryAcquire()) {
            pool.execute(new Expiry());
        }
    }

    public void expireLater(Executor pool) throws InterruptedException {
        EXPIRING.acquire();
        pool.execute(new Expiry());
    }

    private class Expiry implements Runnable {
        @Override
        public void run() {
            entries.remove(entries.keySet().iterator().next());
            EXPIRING.release(); // expect: PermitNotReleased
        }
    }
}
