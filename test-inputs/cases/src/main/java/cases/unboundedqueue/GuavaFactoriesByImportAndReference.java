package cases.unboundedqueue;

import static com.google.common.collect.Queues.newLinkedBlockingDeque;

import com.google.common.collect.Queues;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.BlockingQueue;
import java.util.function.Supplier;

public class GuavaFactoriesByImportAndReference {
    public BlockingDeque<String> resume(Iterable<String> unfinished) {
        return newLinkedBlockingDeque(unfinished); // expect: UnboundedQueue
    }

    public Supplier<BlockingQueue<String>> inboxes() {
        return Queues::newLinkedBlockingQueue; // expect: UnboundedQueue
    }

    public BlockingQueue<String> spool() {
        return Queues.newLinkedBlockingQueue(Backlogs.UNLIMITED); // expect: UnboundedQueue
    }
}
