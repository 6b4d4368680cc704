package cases.unboundedexecutor;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

public class MaximumFromConstantOfOtherClass {
    public ExecutorService notificationPool() {
        return new ThreadPoolExecutor(Sizing.WORKERS, Sizing.ELASTIC, 60, TimeUnit.SECONDS, // expect: UnboundedExecutor
                new SynchronousQueue<>());
    }

    public ExecutorService smsPool(ThreadFactory threads) {
        return new ThreadPoolExecutor(0, 0x7fffffff, 60, TimeUnit.SECONDS, new SynchronousQueue<>(), threads); // expect: UnboundedExecutor
    }
}
