package cases.unboundedexecutor;

import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

public class SubclassPassesMaxValueToSuper extends ThreadPoolExecutor {
    private final AtomicLong finished = new AtomicLong();

    public SubclassPassesMaxValueToSuper(int warmThreads) {
        super(warmThreads, Integer.MAX_VALUE, 45, TimeUnit.SECONDS, new SynchronousQueue<>()); // expect: UnboundedExecutor
    }

    @Override
    protected void afterExecute(Runnable task, Throwable failure) {
        finished.incrementAndGet();
    }
}
