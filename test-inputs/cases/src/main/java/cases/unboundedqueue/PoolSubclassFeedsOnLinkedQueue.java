package cases.unboundedqueue;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

public class PoolSubclassFeedsOnLinkedQueue extends ThreadPoolExecutor {
    public PoolSubclassFeedsOnLinkedQueue(ThreadFactory threads) {
        super(8, 64, 60, TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(), // expect: UnboundedQueue
                threads,
                new CallerRunsPolicy());
    }
}
