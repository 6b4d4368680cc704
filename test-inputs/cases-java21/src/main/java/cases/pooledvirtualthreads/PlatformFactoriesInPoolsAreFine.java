package cases.pooledvirtualthreads;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class PlatformFactoriesInPoolsAreFine {
    private final ThreadFactory injected;

    public ExecutorService platform() {
        return Executors.newFixedThreadPool(4, Thread.ofPlatform().name("virtual-shop-", 0).factory());
    }

    public ExecutorService builderInLocal() {
        Thread.Builder builder = Thread.ofPlatform().daemon();
        return Executors.newCachedThreadPool(builder.factory());
    }

    public ExecutorService unknown() {
        return new ThreadPoolExecutor(2, 2, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(10), injected);
    }

    public ExecutorService byMode(boolean virtual) {
        ThreadFactory light = Thread.ofVirtual().factory();
        ThreadFactory heavy = Thread.ofPlatform().factory();
        return virtual ? Executors.newThreadPerTaskExecutor(light) : Executors.newFixedThreadPool(8, heavy);
    }
}
