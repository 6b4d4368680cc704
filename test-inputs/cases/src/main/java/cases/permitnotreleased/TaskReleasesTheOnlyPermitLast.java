package cases.permitnotreleased;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;

public class TaskReleasesTheOnlyPermitLast {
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
}
