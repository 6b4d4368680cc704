package cases.executorleak;

import com.google.common.util.concurrent.MoreExecutors;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Supplier;
import lombok.Cleanup;

public class ShutDownIndirectlyIsFine {
    public void byCleanup(Runnable job) {
        @Cleanup("shutdown") ExecutorService pool = Executors.newFixedThreadPool(2);
        pool.execute(job);
    }

    public CompletableFuture<String> byCallback(Supplier<String> job) {
        ExecutorService pool = Executors.newSingleThreadExecutor();
        return CompletableFuture.supplyAsync(job, pool).whenComplete((value, failure) -> pool.shutdown());
    }

    public void byHook(Runnable server) {
        ExecutorService pool = Executors.newSingleThreadExecutor();
        Runtime.getRuntime().addShutdownHook(new Thread(pool::shutdownNow));
        pool.execute(server);
    }

    public void throughWrapper(Runnable job) {
        ExecutorService pool = MoreExecutors.listeningDecorator(Executors.newFixedThreadPool(2));
        try {
            pool.execute(job);
        } finally {
            pool.shutdown();
        }
    }

    public void nothingCreated(Runnable job) {
        ExecutorService pool = ForkJoinPool.commonPool();
        pool.execute(job);
    }
}
