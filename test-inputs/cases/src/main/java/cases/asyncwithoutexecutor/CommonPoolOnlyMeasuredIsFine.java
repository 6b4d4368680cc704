package cases.asyncwithoutexecutor;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;

public class CommonPoolOnlyMeasuredIsFine {
    private final Executor resize = new ForkJoinPool(ForkJoinPool.commonPool().getParallelism());

    public CompletableFuture<Integer> queued() {
        return CompletableFuture.supplyAsync(() -> ForkJoinPool.commonPool().getQueuedSubmissionCount(), resize);
    }
}
