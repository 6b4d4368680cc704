package cases.ignoredasyncfailure;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

public class DefaultPoolOfAMapWatchesItsTasksIsFine {
    private final Map<String, ExecutorService> byTenant = new ConcurrentHashMap<>();
    private final ExecutorService shared;

    public DefaultPoolOfAMapWatchesItsTasksIsFine(ThreadFactory threads, Consumer<Runnable> inspector) {
        shared =
                new ThreadPoolExecutor(2, 2, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(8), threads) {
                    @Override
                    protected void afterExecute(Runnable task, Throwable failure) {
                        inspector.accept(task);
                    }
                };
    }

    public void archive(String tenant, Path from, Path to) {
        byTenant.getOrDefault(tenant, shared).submit(() -> Files.move(from, to));
    }
}
