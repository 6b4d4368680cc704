package cases.unboundedqueue;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

public class CapacityPassedDownTheHierarchyIsFine {
    public BlockingQueue<Runnable> backlog() {
        return new PickingQueue();
    }

    abstract static class MeteredQueue<T> extends LinkedBlockingQueue<T> {
        MeteredQueue(int capacity) {
            super(capacity);
        }
    }

    static class PickingQueue extends MeteredQueue<Runnable> {
        PickingQueue() {
            this(Backlogs.STANDARD);
        }

        PickingQueue(int capacity) {
            super(capacity);
        }
    }
}
