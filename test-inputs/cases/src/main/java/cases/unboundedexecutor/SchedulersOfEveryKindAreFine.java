package cases.unboundedexecutor;

import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.function.IntFunction;
import org.springframework.scheduling.TaskScheduler;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;

public class SchedulersOfEveryKindAreFine {
    private final ScheduledExecutorService retries = new ScheduledThreadPoolExecutor(2);
    private final IntFunction<ScheduledExecutorService> timers = Executors::newScheduledThreadPool;

    public TaskScheduler cronScheduler() {
        ThreadPoolTaskScheduler scheduler = new ThreadPoolTaskScheduler();
        scheduler.setPoolSize(3);
        return scheduler;
    }

    public List<ScheduledExecutorService> all() {
        return List.of(retries, timers.apply(1));
    }
}
