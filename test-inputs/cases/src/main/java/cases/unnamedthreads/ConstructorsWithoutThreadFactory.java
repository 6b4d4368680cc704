package cases.unnamedthreads;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

public class ConstructorsWithoutThreadFactory {
    public ExecutorService handlerIsNoFactory() {
        return new ThreadPoolExecutor(2, 4, 60, TimeUnit.SECONDS, new ArrayBlockingQueue<>(20), // expect: UnnamedThreads
                new ThreadPoolExecutor.CallerRunsPolicy());
    }

    public ScheduledExecutorService scheduler() {
        return new ScheduledThreadPoolExecutor(2); // expect: UnnamedThreads
    }

    public Executor springWithoutPrefix() {
        ThreadPoolTaskExecutor executor = new ThreadPoolTaskExecutor(); // expect: UnnamedThreads
        executor.setQueueCapacity(50);
        executor.initialize();
        return executor;
    }

    static final class PausablePool extends ThreadPoolExecutor {
        PausablePool() {
            super(1, 1, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(10)); // expect: UnnamedThreads
        }
    }
}
