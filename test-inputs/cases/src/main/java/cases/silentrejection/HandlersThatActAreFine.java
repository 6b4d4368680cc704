package cases.silentrejection;

import java.util.concurrent.Executor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.LongAdder;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

@Slf4j
public class HandlersThatActAreFine {
    private final LongAdder dropped = new LongAdder();

    public void counting(ThreadPoolExecutor pool) {
        pool.setRejectedExecutionHandler((task, full) -> dropped.increment());
    }

    public void byReference(ThreadPoolExecutor pool) {
        pool.setRejectedExecutionHandler(this::report);
    }

    public void spilling(ThreadPoolExecutor pool, Executor overflow) {
        pool.setRejectedExecutionHandler((task, full) -> overflow.execute(task));
    }

    public void aborting(ThreadPoolTaskExecutor pool) {
        pool.setRejectedExecutionHandler(new ThreadPoolExecutor.AbortPolicy());
    }

    private void report(Runnable task, ThreadPoolExecutor pool) {
        log.error("Rejected {} from {}", task, pool);
    }
}
