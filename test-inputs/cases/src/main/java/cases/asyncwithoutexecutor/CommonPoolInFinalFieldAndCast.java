package cases.asyncwithoutexecutor;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;

public class CommonPoolInFinalFieldAndCast {
    private final Executor background = ForkJoinPool.commonPool();

    public CompletableFuture<Void> evict(Runnable eviction) {
        return CompletableFuture.runAsync(eviction, this.background); // expect: AsyncWithoutExecutor
    }

    public CompletableFuture<String> describe(CompletableFuture<Long> size) {
        var pool = ForkJoinPool.commonPool();
        Executor alias = pool;
        return size.handleAsync((bytes, failure) -> bytes + " bytes", (Executor) alias); // expect: AsyncWithoutExecutor
    }
}
