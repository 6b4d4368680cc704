package cases.unnamedthreads;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import lombok.RequiredArgsConstructor;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

@RequiredArgsConstructor
public class FactoriesOfEveryShapeAreFine {
    private final ThreadFactory injected;

    public ExecutorService lambda() {
        return Executors.newSingleThreadExecutor(task -> new Thread(task, "ledger"));
    }

    public ScheduledExecutorService spring() {
        return Executors.newScheduledThreadPool(2, new CustomizableThreadFactory("timer-"));
    }

    public ExecutorService withHandler() {
        return new ThreadPoolExecutor(2, 4, 60, TimeUnit.SECONDS, new ArrayBlockingQueue<>(20),
                injected, new ThreadPoolExecutor.AbortPolicy());
    }

    public Function<ThreadFactory, ExecutorService> reference() {
        return Executors::newCachedThreadPool;
    }
}
