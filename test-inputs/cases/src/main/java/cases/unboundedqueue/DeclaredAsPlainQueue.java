package cases.unboundedqueue;

import java.util.Collection;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingDeque;

public class DeclaredAsPlainQueue {
    private static final Queue<String> AUDIT_TRAIL;

    static {
        AUDIT_TRAIL = new java.util.concurrent.LinkedBlockingQueue<String>(); // expect: UnboundedQueue
    }

    public void record(String entry) {
        AUDIT_TRAIL.add(entry);
    }

    public record Lane(String name, Collection<String> waiting) {
        public Lane(String name) {
            this(name, new LinkedBlockingDeque<>()); // expect: UnboundedQueue
        }
    }
}
