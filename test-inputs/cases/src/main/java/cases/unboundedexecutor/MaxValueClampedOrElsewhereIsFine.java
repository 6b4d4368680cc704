package cases.unboundedexecutor;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

public class MaxValueClampedOrElsewhereIsFine {
    public ExecutorService scanPool(int requested) {
        int maximum = Integer.MAX_VALUE;
        maximum = Math.min(maximum, Math.min(requested, 64));
        return new ThreadPoolExecutor(1, maximum, 30, TimeUnit.SECONDS, new SynchronousQueue<>());
    }

    public ExecutorService residentPool() {
        return new ThreadPoolExecutor(2, Sizing.WORKERS, Integer.MAX_VALUE, TimeUnit.SECONDS, new SynchronousQueue<>());
    }
}
