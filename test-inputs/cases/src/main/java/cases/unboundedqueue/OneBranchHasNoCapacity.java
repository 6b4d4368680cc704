package cases.unboundedqueue;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.LinkedTransferQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.SynchronousQueue;

public class OneBranchHasNoCapacity {
    public BlockingQueue<Runnable> backlog(int configured) {
        return configured > 0
                ? new LinkedBlockingQueue<>(configured)
                : new LinkedBlockingQueue<>(); // expect: UnboundedQueue
    }

    public BlockingQueue<Runnable> byPolicy(String policy) {
        return switch (policy) {
            case "direct" -> new SynchronousQueue<>();
            case "fair" -> new ArrayBlockingQueue<>(100, true);
            case "transfer" -> new LinkedTransferQueue<>(); // expect: UnboundedQueue
            default -> {
                yield new PriorityBlockingQueue<>(Backlogs.STANDARD); // expect: UnboundedQueue
            }
        };
    }
}
