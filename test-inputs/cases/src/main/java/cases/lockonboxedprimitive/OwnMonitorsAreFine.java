package cases.lockonboxedprimitive;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

public class OwnMonitorsAreFine {
    private final Object lock = new Object();
    private final Object[] stripes = new Object[16];
    private final AtomicLong count = new AtomicLong();
    private final Map<Long, Object> locks = new ConcurrentHashMap<>();

    public void run(long id, Object given, Runnable job) {
        synchronized (lock) {
            lock.notifyAll();
        }
        synchronized (stripes[(int) (id & 15)]) {
            job.run();
        }
        synchronized (count) {
            job.run();
        }
        synchronized (locks.computeIfAbsent(id, key -> new Object())) {
            job.run();
        }
        synchronized (given) {
            job.run();
        }
        synchronized (this) {
            job.run();
        }
    }
}
