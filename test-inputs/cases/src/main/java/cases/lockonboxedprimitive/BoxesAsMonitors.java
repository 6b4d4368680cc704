package cases.lockonboxedprimitive;

import java.util.HashMap;
import java.util.Map;

public class BoxesAsMonitors {
    private final Integer lock = 0;
    private final Object flag = Boolean.TRUE;
    private final Map<String, Long> ids = new HashMap<>();

    public void byField(Runnable job) {
        synchronized (lock) { // expect: LockOnBoxedPrimitive
            job.run();
        }
    }

    public void byFlag(Runnable job) {
        synchronized (flag) { // expect: LockOnBoxedPrimitive
            job.run();
        }
    }

    public void byId(Long id, Runnable job) {
        synchronized (id) { // expect: LockOnBoxedPrimitive
            job.run();
        }
    }

    public void byNumber(long id, Runnable job) {
        synchronized (Long.valueOf(id)) { // expect: LockOnBoxedPrimitive
            job.run();
        }
    }

    public void byName(String name, Runnable job) {
        synchronized (ids.get(name)) { // expect: LockOnBoxedPrimitive
            job.run();
        }
    }

    public void signal() {
        lock.notifyAll(); // expect: LockOnBoxedPrimitive
    }
}
