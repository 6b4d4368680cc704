package cases.unboundedqueue;

import java.util.Arrays;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.PriorityBlockingQueue;

public class ArrayOfBoundedQueuesIsFine {
    private final LinkedBlockingQueue<?>[] shards = new LinkedBlockingQueue<?>[8];

    public ArrayOfBoundedQueuesIsFine() {
        Arrays.setAll(shards, shard -> new LinkedBlockingQueue<>(Backlogs.STANDARD));
    }

    public static boolean reorders(BlockingQueue<?> queue) {
        return queue instanceof PriorityBlockingQueue<?>;
    }
}
