package cases.unboundedqueue;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

public class MaxValueOnlyAsCeilingIsFine {
    public BlockingQueue<byte[]> pages(long memoryBudget, int pageSize) {
        int capacity = (int) Math.min(Integer.MAX_VALUE, memoryBudget / pageSize);
        return new LinkedBlockingQueue<>(capacity);
    }

    public BlockingQueue<String> narrowest(int[] shardLimits) {
        int capacity = Integer.MAX_VALUE;
        for (int limit : shardLimits) {
            capacity = Math.min(capacity, limit);
        }
        return new LinkedBlockingQueue<>(capacity);
    }
}
