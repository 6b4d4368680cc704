package cases.asyncwithoutexecutor;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

public class OwnCommonPoolMethodIsFine {
    public CompletableFuture<Void> export(Runnable job) {
        return CompletableFuture.runAsync(job, commonPool());
    }

    private static Executor commonPool() {
        return SharedPools.REPORTS;
    }
}
