package cases.asyncwithoutexecutor;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import lombok.extern.slf4j.Slf4j;

@Slf4j
public class LocalReassignedToOwnPoolIsFine {
    public CompletableFuture<Void> index(Runnable job, ForkJoinPool indexers) {
        ForkJoinPool pool = ForkJoinPool.commonPool();
        log.debug("Common pool before indexing: {}", pool);
        pool = indexers;
        return CompletableFuture.runAsync(job, pool);
    }
}
