package cases.unboundedqueue;

import com.google.common.collect.Queues;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.DelayQueue;
import java.util.concurrent.Delayed;
import java.util.concurrent.SynchronousQueue;

public class DelayAndHandOffSubclassesAreFine {
    public List<BlockingQueue<?>> queues() {
        return List.of(new Leases<>(), new Rendezvous(), Queues.newSynchronousQueue());
    }

    static class Leases<T extends Delayed> extends DelayQueue<T> {
    }

    static class Rendezvous extends SynchronousQueue<Runnable> {
        Rendezvous() {
            super(true);
        }
    }
}
