package cases.pooledvirtualthreads;

import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import org.springframework.core.task.SimpleAsyncTaskExecutor;

public class ThreadPerTaskIsFine {
    private static final ThreadFactory VIRTUAL = Thread.ofVirtual().name("io-", 0).factory();

    public ExecutorService builtIn() {
        return Executors.newVirtualThreadPerTaskExecutor();
    }

    public ExecutorService named() {
        return Executors.newThreadPerTaskExecutor(VIRTUAL);
    }

    public Executor spring() {
        return new SimpleAsyncTaskExecutor(VIRTUAL);
    }

    public Thread single(Runnable task) {
        return VIRTUAL.newThread(task);
    }
}
