package cases.silentrejection;

import java.util.concurrent.ThreadPoolExecutor;
import lombok.extern.slf4j.Slf4j;

@Slf4j
public class DiscardSubclassThatReportsIsFine extends ThreadPoolExecutor.DiscardOldestPolicy {
    @Override
    public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
        log.warn("Dropping the oldest of {} readings", pool.getQueue().size());
        super.rejectedExecution(task, pool);
    }

    public static void install(ThreadPoolExecutor pool) {
        pool.setRejectedExecutionHandler(new DiscardSubclassThatReportsIsFine());
    }
}
